//! The loops: four pieces of music, and rain.

use super::Sound;
use super::cues::add_cricket_chirp;
use super::instrument::{BASS, BELL, COIN, FLUTE, GUITAR, HORN, Instrument, MARIMBA, STRINGS};
use super::synthesis::{Noise, Sweep};
use super::track::Track;

/// Lower than most cues, which play over the music.
const MUSIC_RMS: f32 = 0.115;
const RAIN_RMS: f32 = 0.045;
const VOICING_NOTE_COUNT: usize = 5;

/// Returns every loop.
pub fn synthesize_loops() -> Vec<Sound> {
    vec![
        synthesize_day_music(),
        synthesize_night_music(),
        synthesize_shop_music(),
        synthesize_tournament_music(),
        synthesize_rain(),
    ]
}

/// Returns the root and the fifth of `chord` in the bass, then its three notes in the middle register.
fn get_voicing(chord: &str) -> [&'static str; VOICING_NOTE_COUNT] {
    match chord {
        "C" => ["C3", "G2", "G3", "C4", "E4"],
        "Dm" => ["D3", "A2", "A3", "D4", "F4"],
        "E" => ["E3", "B2", "G#3", "B3", "E4"],
        "Em" => ["E3", "B2", "G3", "B3", "E4"],
        "F" => ["F2", "C3", "A3", "C4", "F4"],
        "G" => ["G2", "D3", "G3", "B3", "D4"],
        "Am" => ["A2", "E3", "A3", "C4", "E4"],
        _ => panic!("chord {chord} has no voicing"),
    }
}

/// A looping track with one chord in each bar.
struct Arrangement {
    track: Track,
    step_s: f32,
    steps_per_bar: usize,
    chords: Vec<&'static str>,
}

impl Arrangement {
    /// `progression` is a space-separated list of chords.
    fn new(name: &'static str, step_s: f32, steps_per_bar: usize, progression: &'static str) -> Self {
        let chords: Vec<&str> = progression.split(' ').collect();
        let step_count = steps_per_bar * chords.len();
        let track = Track::new_loop(name, step_s * step_count as f32);
        Self { track, step_s, steps_per_bar, chords }
    }

    /// `score` has the syntax of [`Track::add_score`]. Panics unless it has one complete bar for each chord.
    fn add_melody(&mut self, instrument: &Instrument, gain: f32, score: &str) {
        let step_counts: Vec<usize> = score.split('|').map(|bar| bar.split_whitespace().count()).collect();
        let expected_step_counts = vec![self.steps_per_bar; self.chords.len()];
        assert_eq!(step_counts, expected_step_counts, "wrong number of steps per bar in {score}");
        self.track.add_score(instrument, gain, self.step_s, score);
    }

    /// Repeats the one-bar score `pattern` for each chord. Each digit in it indexes the chord's voicing.
    fn add_accompaniment(&mut self, instrument: &Instrument, gain: f32, pattern: &str) {
        let mut bars = Vec::new();
        for chord in &self.chords {
            let mut bar = String::new();
            for character in pattern.chars() {
                match character.to_digit(VOICING_NOTE_COUNT as u32) {
                    Some(note_index) => bar.push_str(get_voicing(chord)[note_index as usize]),
                    None => bar.push(character),
                }
            }
            bars.push(bar);
        }
        self.add_melody(instrument, gain, &bars.join(" | "));
    }

    /// Repeats `pattern` in each bar. It has one character for each step: `k` is a kick drum, `s` a snare, `h` a shaker
    /// and any other a rest.
    fn add_drums(&mut self, gain: f32, pattern: &str) {
        const KICK: Sweep = Sweep { from_hz: 170.0, to_hz: 55.0, duration_s: 0.13 };
        const SNARE: Noise = Noise { from_hz: 2200.0, to_hz: 1400.0, attack_s: 0.003, duration_s: 0.11 };
        const SHAKER: Noise = Noise { from_hz: 5500.0, to_hz: 6000.0, attack_s: 0.012, duration_s: 0.06 };
        for step_index in 0..self.steps_per_bar * self.chords.len() {
            let start_s = step_index as f32 * self.step_s;
            match pattern.as_bytes()[step_index % self.steps_per_bar] {
                b'k' => self.track.add_sweep(start_s, gain * 1.6, KICK),
                b's' => self.track.add_noise(start_s, gain * 1.3, SNARE),
                b'h' => self.track.add_noise(start_s, gain * 0.4, SHAKER),
                _ => {}
            }
        }
    }
}

/// C major. The marimba has the melody for eight bars, and the flute for the last four.
fn synthesize_day_music() -> Sound {
    let mut arrangement = Arrangement::new("music_day", 0.25, 8, "C Am F G C Am Dm G F Em Dm G");
    arrangement.add_melody(
        &MARIMBA,
        1.0,
        "E5 . G5 E5 . D5 C5 . | E5 . A5 . G5 E5 - . | F5 . A5 F5 . E5 D5 C5 | D5 - . G4 B4 D5 - . |
         E5 . G5 E5 . D5 C5 . | E5 . A5 . C6 A5 - G5 | F5 . D5 F5 A5 . G5 F5 | G5 - - . . . . . |
         . . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . G4 B4 D5",
    );
    arrangement.add_melody(
        &FLUTE,
        0.45,
        ". . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . . . |
         C5 - - - - - G4 - | C5 - - - E5 - - - | D5 - - - - - C5 - | B4 - - . . D5 E5 G5 |
         A5 - - C6 A5 - G5 F5 | G5 - - E5 B4 - E5 - | F5 - A5 - D5 - E5 F5 | D5 - - - - . . .",
    );
    arrangement.add_accompaniment(&GUITAR, 0.16, ". . 2+3+4 . . 2+3+4 2+3+4 .");
    arrangement.add_accompaniment(&BASS, 0.36, "0 - - . 1 - . 1");
    arrangement.add_drums(0.16, "h.hhh.hh");
    arrangement.track.add_reverb(0.25);
    arrangement.track.into_sound(MUSIC_RMS)
}

/// A waltz in A minor, with crickets.
fn synthesize_night_music() -> Sound {
    const CHIRP_PAIR_COUNT: usize = 6;
    const CHIRP_PAIR_INTERVAL_S: f32 = 3.6;
    let mut arrangement = Arrangement::new("music_night", 0.45, 6, "Am F C G Am F Dm Em");
    arrangement.add_melody(
        &BELL,
        0.8,
        "E5 - - A5 B5 - | C6 - - - A5 - | G5 - - E5 C5 - | D5 - - - - . |
         E5 - - A5 B5 - | C6 - D6 - C6 A5 | F5 - - A5 D5 - | E5 - - - B4 -",
    );
    arrangement.add_accompaniment(&GUITAR, 0.24, "0 2 3 4 3 2");
    arrangement.add_accompaniment(&STRINGS, 0.08, "2+3+4 - - - - -");
    for pair_index in 0..CHIRP_PAIR_COUNT {
        let start_s = pair_index as f32 * CHIRP_PAIR_INTERVAL_S + 2.0;
        add_cricket_chirp(&mut arrangement.track, start_s, 0.03);
        add_cricket_chirp(&mut arrangement.track, start_s + 0.3, 0.03);
    }
    arrangement.track.add_reverb(0.45);
    arrangement.track.into_sound(MUSIC_RMS * 0.75)
}

/// C major, in triplets.
fn synthesize_shop_music() -> Sound {
    let melody = "A5 . C6 A5 . F5 | G5 . A5 F5 - . | E5 . G5 C6 . G5 | E5 - . . . G5 |
                  F5 . A5 D6 . A5 | B5 . A5 G5 . F5 | E5 . G5 E5 . D5 | C5 - . G5 . G#5 |
                  A5 . C6 A5 . F5 | G5 . A5 F5 - . | G5 . C6 E6 . D6 | C6 - . A5 - . |
                  D6 . A5 F5 . A5 | G5 . B5 D6 . B5 | C6 . G5 E5 . G5 | C6 - . . . .";
    let mut arrangement = Arrangement::new("music_shop", 0.16, 6, "F F C C Dm G C C F F C Am Dm G C C");
    arrangement.add_melody(&MARIMBA, 0.8, melody);
    arrangement.add_melody(&COIN, 0.25, melody);
    arrangement.add_accompaniment(&HORN, 0.08, ". . 2+3+4 . . 2+3+4");
    arrangement.add_accompaniment(&BASS, 0.4, "0 - . 1 - .");
    arrangement.add_drums(0.18, "k.hs.h");
    arrangement.track.add_reverb(0.18);
    arrangement.track.into_sound(MUSIC_RMS)
}

/// A minor, at a fast tempo.
fn synthesize_tournament_music() -> Sound {
    let mut arrangement = Arrangement::new("music_tournament", 0.2, 8, "Am Am F G Am Am F E Dm Am F E");
    arrangement.add_melody(
        &HORN,
        0.5,
        "A4 - . A4 C5 . E5 - | - . D5 C5 D5 E5 - . | F5 - . F5 E5 . C5 - | D5 - - . G4 B4 D5 . |
         A4 - . A4 C5 . E5 - | - . G5 E5 G5 A5 - . | A5 - . G5 F5 . C5 - | E5 - - - . E5 E5 E5 |
         F5 - - D5 F5 - A5 - | E5 - - C5 E5 - A5 - | C6 - A5 - F5 - A5 - | G#5 - - E5 D5 C5 B4 .",
    );
    arrangement.add_accompaniment(&MARIMBA, 0.3, "2 3 4 2 3 4 3 4");
    arrangement.add_accompaniment(&BASS, 0.4, "0 0 . 0 0 . 1 0");
    arrangement.add_drums(0.3, "khshkksh");
    arrangement.track.add_reverb(0.2);
    arrangement.track.into_sound(MUSIC_RMS)
}

/// Overlapping noise bursts in two frequency bands, and individual drops at random times.
fn synthesize_rain() -> Sound {
    const DURATION_S: f32 = 12.0;
    const BURST_COUNT: usize = 24;
    const BURST_INTERVAL_S: f32 = DURATION_S / BURST_COUNT as f32;
    const BAND_CENTERS_HZ: [f32; 2] = [2400.0, 600.0];
    const DROP_COUNT: usize = 420;

    let mut track = Track::new_loop("ambience_rain", DURATION_S);
    for burst_index in 0..BURST_COUNT {
        let start_s = burst_index as f32 * BURST_INTERVAL_S;
        for center_hz in BAND_CENTERS_HZ {
            track.add_noise(
                start_s,
                0.5,
                Noise { from_hz: center_hz, to_hz: center_hz, attack_s: 1.0, duration_s: 2.0 },
            );
        }
    }
    for _ in 0..DROP_COUNT {
        let start_s = track.rng.sample_unsigned() * DURATION_S;
        let from_hz = 1100.0 + 2200.0 * track.rng.sample_unsigned();
        // The fourth power makes most drops quiet.
        let gain = 0.45 * track.rng.sample_unsigned().powi(4);
        track.add_sweep(start_s, gain, Sweep { from_hz, to_hz: from_hz * 1.4, duration_s: 0.018 });
    }
    track.into_sound(RAIN_RMS)
}
