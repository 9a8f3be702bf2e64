//! A mixing buffer. Each `start_s` is measured from the start of the track, and each `gain` is a linear factor.

use super::instrument::Instrument;
use super::synthesis::{Noise, Sweep, compute_energy, compute_peak, ease_in_out};
use super::{SAMPLE_RATE_HZ, Sound};
use crate::rng::SeededRng;

/// Leaves headroom for several sounds to play at once.
const MAX_PEAK: f32 = 0.8;
/// Trailing samples at or below this amplitude are removed from a one-shot sound.
const SILENCE_THRESHOLD: f32 = 2e-4;
const HOLD_TOKEN: &str = "-";
const REST_TOKEN: &str = ".";
const BAR_LINE_TOKEN: &str = "|";

/// A sound under construction.
pub struct Track {
    name: &'static str,
    samples: Vec<f32>,
    is_loop: bool,
    /// Seeded by `name`. Notes, noise and reverb draw from it, so the order in which they are added affects the result.
    pub rng: SeededRng,
}

/// Returns the equal-tempered frequency of a `note` such as `C5`, `F#4` or `Bb3`. Panics if `note` is malformed.
pub fn parse_note_frequency(note: &str) -> f32 {
    /// Each letter's index is its distance from C in semitones.
    const LETTERS_BY_SEMITONE: &str = "C D EF G A B";
    const SEMITONES_PER_OCTAVE: f32 = 12.0;
    const A4_HZ: f32 = 440.0;
    const A4_OCTAVE: f32 = 4.0;
    const A4_SEMITONE: f32 = 9.0;

    let letter = &note[..1];
    let octave_digit = &note[note.len() - 1..];
    let natural_semitone = LETTERS_BY_SEMITONE.find(letter).unwrap_or_else(|| panic!("note {note} has no letter"));
    let octave: f32 = octave_digit.parse().unwrap_or_else(|_| panic!("note {note} has no octave"));
    let sharp_count = note.matches('#').count() as f32;
    let flat_count = note.matches('b').count() as f32;
    let semitone = natural_semitone as f32 + sharp_count - flat_count;
    let octaves_from_a4 = octave - A4_OCTAVE + (semitone - A4_SEMITONE) / SEMITONES_PER_OCTAVE;
    A4_HZ * octaves_from_a4.exp2()
}

impl Track {
    /// Creates an empty track that grows to fit its content.
    pub fn new_one_shot(name: &'static str) -> Self {
        Self { name, samples: Vec::new(), is_loop: false, rng: SeededRng::from_name(name) }
    }

    /// Creates a silent track of `duration_s`. Content past its end wraps to its start, so that it loops seamlessly.
    pub fn new_loop(name: &'static str, duration_s: f32) -> Self {
        let sample_count = (duration_s * SAMPLE_RATE_HZ).round() as usize;
        Self { samples: vec![0.0; sample_count], is_loop: true, ..Self::new_one_shot(name) }
    }

    /// Adds `samples` to the mix.
    pub fn add_samples(&mut self, start_s: f32, gain: f32, samples: &[f32]) {
        let start_index = (start_s * SAMPLE_RATE_HZ) as usize;
        let end_index = start_index + samples.len();
        if !self.is_loop && end_index > self.samples.len() {
            self.samples.resize(end_index, 0.0);
        }
        let track_length = self.samples.len();
        for (offset, sample) in samples.iter().enumerate() {
            self.samples[(start_index + offset) % track_length] += sample * gain;
        }
    }

    /// Plays one token of `score` every `step_s`, from the start of the track. A token is a note, a chord joined by
    /// `+`, `-` to hold or `.` to rest. Bar lines (`|`) take no time. Panics if a note is malformed.
    pub fn add_score(&mut self, instrument: &Instrument, gain: f32, step_s: f32, score: &str) {
        /// The delay between a chord's notes and the random variation of gain imitate a human player.
        const STRUM_DELAY_S: f32 = 0.009;
        const VELOCITY_JITTER: f32 = 0.1;
        /// The fraction of a note's written length that precedes its release.
        const GATE_FRACTION: f32 = 0.9;

        let tokens: Vec<&str> = score.split_whitespace().filter(|&token| token != BAR_LINE_TOKEN).collect();
        for (step_index, &token) in tokens.iter().enumerate() {
            if token == HOLD_TOKEN || token == REST_TOKEN {
                continue;
            }
            let hold_count = tokens[step_index + 1..].iter().take_while(|&&next| next == HOLD_TOKEN).count();
            let duration_s = (1 + hold_count) as f32 * step_s * GATE_FRACTION;
            for (note_index, note) in token.split('+').enumerate() {
                let start_s = step_index as f32 * step_s + note_index as f32 * STRUM_DELAY_S;
                let velocity = 1.0 + VELOCITY_JITTER * self.rng.sample_signed();
                let samples = instrument.render_note(parse_note_frequency(note), duration_s);
                self.add_samples(start_s, gain * velocity, &samples);
            }
        }
    }

    /// Adds `sweep` to the mix.
    pub fn add_sweep(&mut self, start_s: f32, gain: f32, sweep: Sweep) {
        self.add_samples(start_s, gain, &sweep.render_samples());
    }

    /// Adds `noise` to the mix.
    pub fn add_noise(&mut self, start_s: f32, gain: f32, noise: Noise) {
        let samples = noise.render_samples(&mut self.rng);
        self.add_samples(start_s, gain, &samples);
    }

    /// Adds low-pass filtered echoes of the current mix, with random delays and exponentially decaying gains.
    pub fn add_reverb(&mut self, wet_gain: f32) {
        const LOW_PASS_TAP_COUNT: usize = 4;
        const FADE_SAMPLE_COUNT: f32 = 60.0;
        const ECHO_COUNT: usize = 36;
        const PRE_DELAY_S: f32 = 0.03;
        const ECHO_INTERVAL_S: f32 = 0.014;
        /// As a fraction of `ECHO_INTERVAL_S`.
        const DELAY_JITTER: f32 = 0.5;
        const ECHO_GAIN: f32 = 0.4;
        const DECAY_PER_SECOND: f32 = 7.0;

        let windows = self.samples.windows(LOW_PASS_TAP_COUNT);
        let last_index = windows.len() - 1;
        let mut echo_samples = Vec::new();
        for (index, window) in windows.enumerate() {
            let mean = window.iter().sum::<f32>() / LOW_PASS_TAP_COUNT as f32;
            let distance_to_edge = index.min(last_index - index);
            echo_samples.push(mean * ease_in_out(distance_to_edge as f32 / FADE_SAMPLE_COUNT));
        }
        for echo_index in 0..ECHO_COUNT {
            let jitter = DELAY_JITTER * self.rng.sample_signed();
            let delay_s = PRE_DELAY_S + ECHO_INTERVAL_S * (echo_index as f32 + jitter);
            let polarity = self.rng.sample_signed().signum();
            let decay = (-delay_s * DECAY_PER_SECOND).exp();
            self.add_samples(delay_s, wet_gain * ECHO_GAIN * polarity * decay, &echo_samples);
        }
    }

    /// Scales the mix so that its loudest 100 ms have `target_rms`, or less if the peak would exceed [`MAX_PEAK`].
    pub fn into_sound(mut self, target_rms: f32) -> Sound {
        const WINDOWS_PER_SECOND: f32 = 10.0;
        let window_length = (SAMPLE_RATE_HZ / WINDOWS_PER_SECOND) as usize;
        let max_energy = self.samples.chunks(window_length).map(compute_energy).fold(0.0, f32::max);
        let max_rms = (max_energy / window_length as f32).sqrt();
        let max_gain = MAX_PEAK / compute_peak(&self.samples);
        let gain = (target_rms / max_rms).min(max_gain);
        for sample in &mut self.samples {
            *sample *= gain;
        }
        if !self.is_loop {
            let last_audible_index = self.samples.iter().rposition(|sample| sample.abs() > SILENCE_THRESHOLD);
            self.samples.truncate(last_audible_index.map_or(0, |index| index + 1));
        }
        Sound { name: self.name, samples: self.samples }
    }
}
