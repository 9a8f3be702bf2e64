use std::f32::consts::TAU;
use std::sync::LazyLock;

use super::synthesis::{Sweep, compute_energy, compute_peak};
use super::track::{Track, parse_note_frequency};
use super::{SAMPLE_RATE_HZ, Sound, cues, music, synthesize_sounds};

/// The spectrogram has one bin for each semitone, from the lowest frequency that a phone's speaker reproduces.
const BIN_COUNT: usize = 60;
const LOWEST_BIN_HZ: f32 = 220.0;
/// About 46 ms.
const FRAME_LENGTH: usize = 1024;
/// About 1.5 seconds.
const MAX_FRAME_COUNT: usize = 32;

static SOUNDS: LazyLock<Vec<Sound>> = LazyLock::new(synthesize_sounds);

fn compute_rms(samples: &[f32]) -> f32 {
    (compute_energy(samples) / samples.len() as f32).sqrt()
}

/// Returns the magnitude of each bin in each frame, frame by frame.
fn compute_spectrogram(samples: &[f32]) -> Vec<f32> {
    let mut magnitudes = Vec::new();
    for frame in samples.chunks(FRAME_LENGTH).take(MAX_FRAME_COUNT) {
        for semitone in 0..BIN_COUNT {
            let frequency_hz = LOWEST_BIN_HZ * (semitone as f32 / 12.0).exp2();
            magnitudes.push(compute_dft_magnitude(frame, frequency_hz));
        }
    }
    magnitudes
}

fn compute_dft_magnitude(frame: &[f32], frequency_hz: f32) -> f32 {
    let radians_per_sample = TAU * frequency_hz / SAMPLE_RATE_HZ;
    let mut real = 0.0;
    let mut imaginary = 0.0;
    for (index, sample) in frame.iter().enumerate() {
        let phase = radians_per_sample * index as f32;
        real += sample * phase.cos();
        imaginary += sample * phase.sin();
    }
    f32::hypot(real, imaginary) * 2.0 / FRAME_LENGTH as f32
}

fn compute_cosine_similarity(first: &[f32], second: &[f32]) -> f32 {
    let dot_product: f32 = first.iter().zip(second).map(|(left, right)| left * right).sum();
    dot_product / (compute_energy(first) * compute_energy(second)).sqrt()
}

#[test]
fn sounds_are_audible_on_a_phone_unclipped_and_without_dc_offset() {
    assert_eq!(SOUNDS.len(), 31);
    for Sound { name, samples } in SOUNDS.iter() {
        let peak = compute_peak(samples);
        assert!((0.1..0.81).contains(&peak), "{name} has a peak of {peak}");
        let rms = compute_rms(samples);
        assert!(rms > 0.02, "{name} has an RMS of {rms}");
        let max_frame_energy = compute_spectrogram(samples).chunks(BIN_COUNT).map(compute_energy).fold(0.0, f32::max);
        let audible_level = max_frame_energy.sqrt();
        assert!(audible_level > 0.02, "{name} has a level of {audible_level} above {LOWEST_BIN_HZ} Hz");
        let dc_offset = samples.iter().sum::<f32>() / samples.len() as f32;
        assert!(dc_offset.abs() < 0.003, "{name} has a DC offset of {dc_offset}");
    }
}

#[test]
fn sounds_have_pairwise_dissimilar_spectrograms() {
    let spectrograms: Vec<_> = SOUNDS.iter().map(|sound| (sound.name, compute_spectrogram(&sound.samples))).collect();
    for (index, (name, spectrogram)) in spectrograms.iter().enumerate() {
        for (other_name, other_spectrogram) in &spectrograms[..index] {
            let similarity = compute_cosine_similarity(spectrogram, other_spectrogram);
            assert!(similarity < 0.6, "{name} and {other_name} have a similarity of {similarity}");
        }
    }
}

#[test]
fn cues_start_and_end_in_silence() {
    for Sound { name, samples } in cues::synthesize_cues() {
        assert!(compute_peak(&samples[..2]) < 0.01, "{name} starts with a click");
        assert!(compute_peak(&samples[samples.len() - 8..]) < 0.002, "{name} ends with a click");
    }
}

#[test]
fn loops_repeat_without_a_click_or_a_gap() {
    const CONTEXT_LENGTH: usize = 200;
    for Sound { name, samples } in music::synthesize_loops() {
        let duration_s = samples.len() as f32 / SAMPLE_RATE_HZ;
        assert!((12.0..=25.0).contains(&duration_s), "{name} lasts {duration_s} s");
        let tail = &samples[samples.len() - CONTEXT_LENGTH..];
        let seam = [tail, &samples[..CONTEXT_LENGTH]].concat();
        // A click is a second difference across the loop point that exceeds all those around it.
        let second_differences: Vec<f32> =
            seam.array_windows().map(|[previous, current, next]| previous - 2.0 * current + next).collect();
        let peak_before = compute_peak(&second_differences[..CONTEXT_LENGTH - 2]);
        let peak_across = compute_peak(&second_differences[CONTEXT_LENGTH - 2..CONTEXT_LENGTH]);
        let peak_after = compute_peak(&second_differences[CONTEXT_LENGTH..]);
        assert!(peak_across <= peak_before.max(peak_after), "{name} clicks at the loop point");
        assert!(compute_rms(tail) > 0.002, "{name} is silent before the loop point");
    }
}

#[test]
fn loop_wraps_content_past_its_end_to_its_start() {
    let mut track = Track::new_loop("test", 1.0);
    track.add_sweep(0.9, 1.0, Sweep { from_hz: 440.0, to_hz: 440.0, duration_s: 0.3 });
    let sound = track.into_sound(0.1);
    assert!(compute_rms(&sound.samples[..1000]) > 0.03);
    assert_eq!(compute_peak(&sound.samples[5000..19_000]), 0.0);
}

#[test]
fn note_names_parse_to_equal_tempered_frequencies() {
    for (note, expected_hz) in [("A4", 440.0), ("C4", 261.63), ("F#5", 739.99), ("Bb2", 116.54)] {
        let actual_hz = parse_note_frequency(note);
        assert!((actual_hz - expected_hz).abs() < 0.02, "{note} is {actual_hz} Hz, expected {expected_hz}");
    }
}
