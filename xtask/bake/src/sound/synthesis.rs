//! Envelopes, frequency sweeps and filtered noise.

use std::f32::consts::{PI, TAU};

use super::SAMPLE_RATE_HZ;
use crate::rng::SeededRng;

/// An amplitude envelope that starts and ends at 0, so that the sound does not click.
pub struct Envelope {
    /// Includes the attack and the release.
    pub duration_s: f32,
    pub attack_s: f32,
    pub release_s: f32,
}

/// A sine wave whose frequency changes exponentially: a pop, a chirp or a kick drum.
pub struct Sweep {
    pub from_hz: f32,
    pub to_hz: f32,
    pub duration_s: f32,
}

/// Band-pass noise whose center frequency changes exponentially. It fades in for `attack_s`, then fades out.
pub struct Noise {
    pub from_hz: f32,
    pub to_hz: f32,
    pub attack_s: f32,
    pub duration_s: f32,
}

/// Maps `progress` to a sine-squared ramp from 0 to 1. Values outside `0.0..=1.0` are clamped.
pub fn ease_in_out(progress: f32) -> f32 {
    let angle = progress.clamp(0.0, 1.0) * PI / 2.0;
    angle.sin().powi(2)
}

/// Returns the largest absolute value in `samples`, or 0 if it is empty.
pub fn compute_peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// Returns the sum of the squares of `samples`.
pub fn compute_energy(samples: &[f32]) -> f32 {
    samples.iter().map(|sample| sample * sample).sum()
}

impl Envelope {
    /// Calls `waveform` with the time in seconds of each sample, in order, and applies the envelope to its results.
    pub fn render_samples(&self, mut waveform: impl FnMut(f32) -> f32) -> Vec<f32> {
        let sample_count = (self.duration_s * SAMPLE_RATE_HZ) as usize;
        let mut samples = Vec::with_capacity(sample_count);
        for index in 0..sample_count {
            let time_s = index as f32 / SAMPLE_RATE_HZ;
            let attack_gain = ease_in_out(time_s / self.attack_s);
            let release_gain = ease_in_out((self.duration_s - time_s) / self.release_s);
            samples.push(waveform(time_s) * attack_gain * release_gain);
        }
        samples
    }
}

impl Sweep {
    /// Returns `duration_s` of samples.
    pub fn render_samples(&self) -> Vec<f32> {
        const ATTACK_S: f32 = 0.004;
        const RELEASE_FRACTION: f32 = 0.9;
        let envelope =
            Envelope { duration_s: self.duration_s, attack_s: ATTACK_S, release_s: self.duration_s * RELEASE_FRACTION };
        let mut phase = 0.0;
        envelope.render_samples(|time_s| {
            let frequency_ratio = (self.to_hz / self.from_hz).powf(time_s / self.duration_s);
            phase += TAU * self.from_hz * frequency_ratio / SAMPLE_RATE_HZ;
            phase.sin()
        })
    }
}

impl Noise {
    /// Returns `duration_s` of white noise from `rng`, passed through a state-variable filter.
    pub fn render_samples(&self, rng: &mut SeededRng) -> Vec<f32> {
        /// Keeps the filter stable at high frequencies.
        const OVERSAMPLING_FACTOR: usize = 2;
        const DAMPING: f32 = 0.8;
        let envelope = Envelope {
            duration_s: self.duration_s,
            attack_s: self.attack_s,
            release_s: self.duration_s - self.attack_s,
        };
        let mut low_pass = 0.0;
        let mut band_pass = 0.0;
        envelope.render_samples(|time_s| {
            let frequency_ratio = (self.to_hz / self.from_hz).powf(time_s / self.duration_s);
            let angle = PI * self.from_hz * frequency_ratio / SAMPLE_RATE_HZ / OVERSAMPLING_FACTOR as f32;
            let coefficient = 2.0 * angle.sin();
            let input = rng.sample_signed();
            for _ in 0..OVERSAMPLING_FACTOR {
                low_pass += coefficient * band_pass;
                let high_pass = input - low_pass - DAMPING * band_pass;
                band_pass += coefficient * high_pass;
            }
            band_pass
        })
    }
}
