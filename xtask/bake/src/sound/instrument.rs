//! Pitched instruments, by additive synthesis.

use std::f32::consts::TAU;

use super::SAMPLE_RATE_HZ;
use super::synthesis::Envelope;

const VIBRATO_HZ: f32 = 5.2;
/// Partials at or above this frequency are omitted, to prevent aliasing.
const MAX_PARTIAL_HZ: f32 = SAMPLE_RATE_HZ * 0.45;

/// An exponentially decaying sine wave.
struct Partial {
    /// Relative to the note's fundamental.
    frequency_ratio: f32,
    gain: f32,
    /// The time in which the amplitude falls to 1/e.
    decay_s: f32,
}

/// A timbre: a sum of partials, with an envelope and vibrato.
pub struct Instrument {
    partials: &'static [Partial],
    attack_s: f32,
    /// The fade-out that follows the note's duration.
    release_s: f32,
    /// As a fraction of the note's frequency.
    vibrato_depth: f32,
}

pub const MARIMBA: Instrument = Instrument::new_percussive(
    &[
        Partial { frequency_ratio: 1.0, gain: 1.0, decay_s: 0.22 },
        Partial { frequency_ratio: 4.0, gain: 0.28, decay_s: 0.05 },
        Partial { frequency_ratio: 9.2, gain: 0.06, decay_s: 0.02 },
    ],
    0.4,
);
pub const BELL: Instrument = Instrument::new_percussive(
    &[
        Partial { frequency_ratio: 1.0, gain: 1.0, decay_s: 0.42 },
        Partial { frequency_ratio: 2.0, gain: 0.22, decay_s: 0.25 },
        Partial { frequency_ratio: 3.0, gain: 0.1, decay_s: 0.14 },
        Partial { frequency_ratio: 4.2, gain: 0.08, decay_s: 0.06 },
    ],
    0.9,
);
pub const COIN: Instrument = Instrument::new_percussive(
    &[
        Partial { frequency_ratio: 1.0, gain: 1.0, decay_s: 0.08 },
        Partial { frequency_ratio: 2.76, gain: 0.25, decay_s: 0.04 },
        Partial { frequency_ratio: 1.007, gain: 0.4, decay_s: 0.1 },
    ],
    0.2,
);
pub const WOODBLOCK: Instrument = Instrument::new_percussive(
    &[
        Partial { frequency_ratio: 1.0, gain: 1.0, decay_s: 0.025 },
        Partial { frequency_ratio: 2.3, gain: 0.5, decay_s: 0.014 },
        Partial { frequency_ratio: 3.9, gain: 0.2, decay_s: 0.008 },
    ],
    0.06,
);
pub const GUITAR: Instrument = Instrument::new_percussive(
    &[
        Partial { frequency_ratio: 1.0, gain: 1.0, decay_s: 0.4 },
        Partial { frequency_ratio: 2.0, gain: 0.5, decay_s: 0.22 },
        Partial { frequency_ratio: 3.0, gain: 0.28, decay_s: 0.12 },
        Partial { frequency_ratio: 4.0, gain: 0.12, decay_s: 0.08 },
        Partial { frequency_ratio: 5.0, gain: 0.06, decay_s: 0.05 },
    ],
    0.2,
);
/// Has strong harmonics, because a phone's speaker cannot reproduce its fundamental.
pub const BASS: Instrument = Instrument::new_percussive(
    &[
        Partial { frequency_ratio: 1.0, gain: 1.0, decay_s: 0.5 },
        Partial { frequency_ratio: 2.0, gain: 0.7, decay_s: 0.3 },
        Partial { frequency_ratio: 3.0, gain: 0.4, decay_s: 0.2 },
        Partial { frequency_ratio: 4.0, gain: 0.18, decay_s: 0.12 },
    ],
    0.08,
);
pub const FLUTE: Instrument = Instrument {
    partials: &[
        Partial { frequency_ratio: 1.0, gain: 1.0, decay_s: 2.5 },
        Partial { frequency_ratio: 2.0, gain: 0.2, decay_s: 1.5 },
        Partial { frequency_ratio: 3.0, gain: 0.08, decay_s: 1.0 },
    ],
    attack_s: 0.035,
    release_s: 0.09,
    vibrato_depth: 0.004,
};
pub const HORN: Instrument = Instrument {
    partials: &[
        Partial { frequency_ratio: 1.0, gain: 1.0, decay_s: 1.4 },
        Partial { frequency_ratio: 2.0, gain: 0.6, decay_s: 1.0 },
        Partial { frequency_ratio: 3.0, gain: 0.38, decay_s: 0.7 },
        Partial { frequency_ratio: 4.0, gain: 0.2, decay_s: 0.5 },
        Partial { frequency_ratio: 5.0, gain: 0.1, decay_s: 0.3 },
        Partial { frequency_ratio: 6.0, gain: 0.05, decay_s: 0.2 },
    ],
    attack_s: 0.022,
    release_s: 0.08,
    vibrato_depth: 0.002,
};
pub const STRINGS: Instrument = Instrument {
    partials: &[
        Partial { frequency_ratio: 1.0, gain: 1.0, decay_s: 6.0 },
        Partial { frequency_ratio: 1.004, gain: 0.5, decay_s: 6.0 },
        Partial { frequency_ratio: 2.0, gain: 0.3, decay_s: 4.0 },
        Partial { frequency_ratio: 3.0, gain: 0.1, decay_s: 3.0 },
    ],
    attack_s: 0.35,
    release_s: 0.6,
    vibrato_depth: 0.001,
};

impl Instrument {
    const fn new_percussive(partials: &'static [Partial], release_s: f32) -> Self {
        Self { partials, attack_s: 0.003, release_s, vibrato_depth: 0.0 }
    }

    /// Returns the samples of a note at `frequency_hz`. They last `duration_s` plus the instrument's release.
    pub fn render_note(&self, frequency_hz: f32, duration_s: f32) -> Vec<f32> {
        const VIBRATO_RADIANS_PER_SECOND: f32 = VIBRATO_HZ * TAU;
        let envelope =
            Envelope { duration_s: duration_s + self.release_s, attack_s: self.attack_s, release_s: self.release_s };
        envelope.render_samples(|time_s| {
            let vibrato = (time_s * VIBRATO_RADIANS_PER_SECOND).sin();
            let time_offset_s = self.vibrato_depth * vibrato / VIBRATO_RADIANS_PER_SECOND;
            let phase = TAU * frequency_hz * (time_s + time_offset_s);
            self.partials
                .iter()
                .filter(|partial| frequency_hz * partial.frequency_ratio < MAX_PARTIAL_HZ)
                .map(|partial| partial.compute_sample(phase, time_s))
                .sum()
        })
    }
}

impl Partial {
    fn compute_sample(&self, fundamental_phase: f32, time_s: f32) -> f32 {
        let decay = (-time_s / self.decay_s).exp();
        (fundamental_phase * self.frequency_ratio).sin() * self.gain * decay
    }
}
