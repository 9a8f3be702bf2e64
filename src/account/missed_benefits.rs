//! What an account earned without VIP, so that a paid period that is reported late can still be applied to it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::xp::BASE_XP_PERCENT;
use super::{Account, Date, PassSeason, TimeInterval};
use crate::model::{AuditResult, AuditSubject, MS_PER_HOUR, UnixTime};
use crate::rules::Rules;

/// The number of XP records that are retained. Beyond it, the earliest are merged.
const MAX_XP_RECORDS: usize = 256;
/// The number of dates without a bonus that are retained.
const MAX_BONUS_DATES: usize = 92;
/// The audit's limit on the XP of one record, which keeps its product with a percentage within `i64`.
const MAX_RECORD_XP: i64 = 2_i64.pow(50);

/// The XP earned without VIP during `interval`, which is within one hour unless records were merged.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct XpRecord {
    interval: TimeInterval,
    season: PassSeason,
    base_xp: i64,
}

/// The VIP benefits that an account did not receive.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct MissedBenefits {
    /// The XP earned without VIP since the last call of [`Account::record_missed_xp`].
    pub unrecorded_base_xp: i64,
    xp_records: Vec<XpRecord>,
    /// The dates on which the dividend was drawn without VIP, each with the time of the draw.
    dividend_times: BTreeMap<Date, UnixTime>,
    /// The dates of `dividend_times` that proved to be paid for. The next claim includes their bonuses.
    pub owed_bonus_dates: BTreeSet<Date>,
}

impl XpRecord {
    /// Returns the parts of this record outside `period`, with XP in proportion to their durations.
    fn subtract(self, period: TimeInterval) -> Vec<Self> {
        let total_ms = self.interval.duration_ms();
        if total_ms == 0 {
            return if period.touches(self.interval.start) { Vec::new() } else { vec![self] };
        }
        let build_part = |interval: TimeInterval| {
            let base_xp = i128::from(self.base_xp) * i128::from(interval.duration_ms()) / i128::from(total_ms);
            Self { interval, season: self.season, base_xp: base_xp as i64 }
        };
        self.interval.subtract(period).map(build_part).collect()
    }

    fn is_continued_by(&self, next: &Self) -> bool {
        let is_same_hour = self.interval.start.as_ms() / MS_PER_HOUR == next.interval.start.as_ms() / MS_PER_HOUR;
        is_same_hour && self.season == next.season && self.interval.end == next.interval.start
    }

    fn merge(&mut self, other: Self) {
        self.interval.start = self.interval.start.min(other.interval.start);
        self.interval.end = self.interval.end.max(other.interval.end);
        self.base_xp += other.base_xp;
    }
}

impl MissedBenefits {
    fn append_xp_record(&mut self, record: XpRecord) {
        match self.xp_records.last_mut() {
            Some(last_record) if last_record.is_continued_by(&record) => last_record.merge(record),
            _ => self.xp_records.push(record),
        }
        if self.xp_records.len() > MAX_XP_RECORDS {
            let pair_index = self.xp_records.windows(2).position(|pair| pair[0].season == pair[1].season);
            let removed_record = self.xp_records.remove(pair_index.unwrap_or(0));
            if let Some(pair_index) = pair_index {
                self.xp_records[pair_index].merge(removed_record);
            }
        }
    }

    pub fn record_dividend(&mut self, date: Date, wall_time: UnixTime) {
        self.dividend_times.insert(date, wall_time);
        if self.dividend_times.len() > MAX_BONUS_DATES {
            self.dividend_times.pop_first();
        }
    }
}

impl Account {
    /// Records that the XP earned without VIP since the last call was earned during `interval`.
    pub fn record_missed_xp(&mut self, interval: TimeInterval) {
        let base_xp = std::mem::take(&mut self.missed_benefits.unrecorded_base_xp);
        let is_time_without_vip = interval.duration_ms() > 0 && !self.membership_status.is_vip;
        if base_xp > 0 || is_time_without_vip {
            let season = self.membership_status.season;
            self.missed_benefits.append_xp_record(XpRecord { interval, season, base_xp });
        }
    }

    /// Grants the benefits that were missed during the paid `period`. Each is granted once, so a repeated call does
    /// nothing. Returns the seasons whose XP increased.
    pub fn apply_paid_period(&mut self, period: TimeInterval, rules: &Rules) -> BTreeSet<PassSeason> {
        let bonus_percent = (rules.vip.xp_percent - BASE_XP_PERCENT).max(0);
        let mut seasons: BTreeSet<PassSeason> = BTreeSet::new();
        for record in std::mem::take(&mut self.missed_benefits.xp_records) {
            let unpaid_parts = record.subtract(period);
            let unpaid_base_xp: i64 = unpaid_parts.iter().map(|part| part.base_xp).sum();
            self.missed_benefits.xp_records.extend(unpaid_parts);
            if unpaid_base_xp < record.base_xp {
                self.add_xp_hundredths(record.season, (record.base_xp - unpaid_base_xp) * bonus_percent);
                seasons.insert(record.season);
            }
        }
        let missed_benefits = &mut self.missed_benefits;
        let paid_dividends = missed_benefits.dividend_times.extract_if(.., |_, &mut time| period.touches(time));
        missed_benefits.owed_bonus_dates.extend(paid_dividends.map(|(date, _)| date));
        seasons
    }

    /// Checks the ranges of the XP records, so that no sum of them overflows and each season has a date.
    pub fn audit_missed_benefits(&self) -> AuditResult {
        let subject = AuditSubject::Membership;
        subject.check_range("unrecorded XP", self.missed_benefits.unrecorded_base_xp, 0..=MAX_RECORD_XP)?;
        for record in &self.missed_benefits.xp_records {
            record.interval.audit()?;
            record.season.audit()?;
            subject.check_range("recorded XP", record.base_xp, 0..=MAX_RECORD_XP)?;
        }
        Ok(())
    }
}
