//! Sounds, haptics and music, and the rate limits of sounds.

use enum_map::EnumMap;

use crate::model::{Event, Severity, define_enum};

define_enum! {
    /// A short sound. Its file in `assets/sounds` has its name in snake case.
    Cue {
        Tap, SheetOpen, SheetClose, Undo, Refused, Alert, Countdown,
        Till, Sale, CoinLand, Door, Purchase, Promotion,
        Hammer, Built, Demolish, Upgrade,
        Birth, Farewell, Morning, Nightfall,
        LevelUp, Reward, VipReward, Win, Lose,
    }
}

define_enum! {
    /// A vibration pattern. `Still` is none. If a frame has several, it reports the last in declaration order.
    Haptic { Still, Tick, Thud, Success, Failure }
}

define_enum! {
    /// The loop that should be playing. Its file is `music_` and its name.
    Music { Day, Night, Shop, Tournament }
}

const _: () = assert!(Cue::ALL.len() <= u32::BITS as usize, "`FrameHeader::cues` is a u32 with one bit per `Cue`");

impl Music {
    pub(crate) fn to_sound_name(self) -> String {
        format!("music_{self}")
    }
}

impl Cue {
    /// Returns this cue's bit in `FrameHeader::cues`.
    pub(in crate::scene) const fn to_bit_mask(self) -> u32 {
        1 << self as u32
    }

    /// Returns the minimum time between two plays. It is longest for cues that the simulation triggers.
    const fn get_cooldown_ms(self) -> i64 {
        match self {
            Self::Sale => 2500,
            Self::Door => 4000,
            Self::CoinLand => 700,
            Self::Alert => 10_000,
            Self::Birth | Self::Farewell => 3000,
            Self::Hammer | Self::Built | Self::Demolish | Self::Upgrade | Self::Promotion | Self::LevelUp => 300,
            _ => 0,
        }
    }

    const fn get_haptic(self) -> Haptic {
        match self {
            Self::Tap | Self::Undo | Self::Countdown => Haptic::Tick,
            Self::Hammer | Self::Demolish => Haptic::Thud,
            Self::Upgrade | Self::Purchase | Self::LevelUp | Self::Reward | Self::VipReward | Self::Win => {
                Haptic::Success
            }
            Self::Refused | Self::Lose => Haptic::Failure,
            _ => Haptic::Still,
        }
    }

    /// Returns the cue that `event` plays regardless of the camera's position.
    pub(in crate::scene) fn from_event(event: &Event) -> Option<Self> {
        match event {
            Event::ShopPromo { .. } => Some(Self::Promotion),
            Event::DayStarted { .. } => Some(Self::Morning),
            Event::NightFell => Some(Self::Nightfall),
            Event::AnimalBorn { .. } => Some(Self::Birth),
            Event::AnimalDied { .. } => Some(Self::Farewell),
            Event::ResearchDone { .. } => Some(Self::Reward),
            Event::LevelUp { .. } => Some(Self::LevelUp),
            _ => (event.severity() == Some(Severity::Warning)).then_some(Self::Alert),
        }
    }
}

/// The cues and the haptic of the next frame.
#[derive(Default)]
pub(in crate::scene) struct CueQueue {
    /// The value of `FrameHeader::cues`.
    pub pending_cues: u32,
    pub haptic: Option<Haptic>,
    cooldown_end_ms: EnumMap<Cue, i64>,
}

impl CueQueue {
    /// Adds `cue` and its haptic to the next frame, unless its cooldown is running at `now_ms`.
    pub fn play_cue(&mut self, cue: Cue, now_ms: i64) {
        if now_ms >= self.cooldown_end_ms[cue] {
            self.cooldown_end_ms[cue] = now_ms + cue.get_cooldown_ms();
            self.pending_cues |= cue.to_bit_mask();
            self.enqueue_haptic(cue.get_haptic());
        }
    }

    pub fn enqueue_haptic(&mut self, haptic: Haptic) {
        self.haptic = self.haptic.max(Some(haptic));
    }

    pub fn clear(&mut self) {
        self.pending_cues = 0;
        self.haptic = None;
    }
}
