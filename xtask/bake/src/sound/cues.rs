//! The one-shot sounds. The pitched ones are in C major or a related key, to match the music that they play over.

use super::Sound;
use super::instrument::{BASS, BELL, COIN, FLUTE, GUITAR, HORN, MARIMBA, STRINGS, WOODBLOCK};
use super::synthesis::{Noise, Sweep};
use super::track::Track;

/// For cues that play many times a minute.
const QUIET_RMS: f32 = 0.08;
const NORMAL_RMS: f32 = 0.15;
const LOUD_RMS: f32 = 0.22;

/// Returns every cue, in the order of `docs/art.md`.
pub fn synthesize_cues() -> Vec<Sound> {
    vec![
        synthesize_tap(),
        synthesize_sheet_open(),
        synthesize_sheet_close(),
        synthesize_undo(),
        synthesize_refused(),
        synthesize_alert(),
        synthesize_countdown(),
        synthesize_till(),
        synthesize_sale(),
        synthesize_coin_land(),
        synthesize_door(),
        synthesize_purchase(),
        synthesize_promotion(),
        synthesize_hammer(),
        synthesize_built(),
        synthesize_demolish(),
        synthesize_upgrade(),
        synthesize_birth(),
        synthesize_farewell(),
        synthesize_morning(),
        synthesize_nightfall(),
        synthesize_level_up(),
        synthesize_reward(),
        synthesize_vip_reward(),
        synthesize_win(),
        synthesize_lose(),
    ]
}

/// Adds one cricket chirp, which is three short pulses, at `start_s`.
pub fn add_cricket_chirp(track: &mut Track, start_s: f32, gain: f32) {
    for pulse_offset_s in [0.0, 0.04, 0.08] {
        track.add_sweep(start_s + pulse_offset_s, gain, Sweep { from_hz: 4100.0, to_hz: 4200.0, duration_s: 0.03 });
    }
}

fn synthesize_tap() -> Sound {
    let mut track = Track::new_one_shot("tap");
    track.add_sweep(0.0, 1.0, Sweep { from_hz: 620.0, to_hz: 980.0, duration_s: 0.06 });
    track.into_sound(QUIET_RMS)
}

fn synthesize_sheet_open() -> Sound {
    let mut track = Track::new_one_shot("sheet_open");
    track.add_noise(0.0, 0.5, Noise { from_hz: 600.0, to_hz: 2400.0, attack_s: 0.1, duration_s: 0.2 });
    track.add_score(&MARIMBA, 0.5, 0.06, ". G4 D5");
    track.into_sound(QUIET_RMS)
}

fn synthesize_sheet_close() -> Sound {
    let mut track = Track::new_one_shot("sheet_close");
    track.add_noise(0.0, 0.5, Noise { from_hz: 1900.0, to_hz: 450.0, attack_s: 0.04, duration_s: 0.18 });
    track.add_score(&MARIMBA, 0.5, 0.06, "C5 F4");
    track.into_sound(QUIET_RMS)
}

fn synthesize_undo() -> Sound {
    let mut track = Track::new_one_shot("undo");
    track.add_sweep(0.0, 1.0, Sweep { from_hz: 1100.0, to_hz: 520.0, duration_s: 0.11 });
    track.add_sweep(0.09, 0.8, Sweep { from_hz: 760.0, to_hz: 340.0, duration_s: 0.15 });
    track.into_sound(NORMAL_RMS)
}

fn synthesize_refused() -> Sound {
    let mut track = Track::new_one_shot("refused");
    track.add_score(&BASS, 1.0, 0.065, "Eb4 . C4 -");
    track.into_sound(NORMAL_RMS)
}

fn synthesize_alert() -> Sound {
    let mut track = Track::new_one_shot("alert");
    track.add_score(&BELL, 1.0, 0.13, "A5 F5 A5 F5");
    track.add_reverb(0.15);
    track.into_sound(NORMAL_RMS)
}

fn synthesize_countdown() -> Sound {
    let mut track = Track::new_one_shot("countdown");
    track.add_score(&FLUTE, 1.0, 0.12, "B5");
    track.add_score(&WOODBLOCK, 0.6, 0.1, "B4");
    track.into_sound(NORMAL_RMS)
}

fn synthesize_till() -> Sound {
    let mut track = Track::new_one_shot("till");
    track.add_noise(0.0, 0.9, Noise { from_hz: 2600.0, to_hz: 1500.0, attack_s: 0.003, duration_s: 0.05 });
    track.add_noise(0.06, 0.6, Noise { from_hz: 900.0, to_hz: 1800.0, attack_s: 0.02, duration_s: 0.1 });
    track.add_score(&BELL, 0.5, 0.06, ". . C7+G6");
    track.add_score(&COIN, 0.2, 0.045, ". . . . . E7 D7 . G7 E7");
    track.into_sound(NORMAL_RMS)
}

fn synthesize_sale() -> Sound {
    let mut track = Track::new_one_shot("sale");
    track.add_score(&COIN, 1.0, 0.07, "D6 G6 -");
    track.add_reverb(0.12);
    track.into_sound(QUIET_RMS)
}

fn synthesize_coin_land() -> Sound {
    let mut track = Track::new_one_shot("coin_land");
    track.add_score(&COIN, 1.0, 0.03, "E7");
    track.into_sound(QUIET_RMS * 0.7)
}

fn synthesize_door() -> Sound {
    let mut track = Track::new_one_shot("door");
    track.add_score(&WOODBLOCK, 1.0, 0.07, "G3 D4");
    track.add_score(&COIN, 0.2, 0.055, ". A6 C7 A6");
    track.into_sound(QUIET_RMS)
}

fn synthesize_purchase() -> Sound {
    let mut track = Track::new_one_shot("purchase");
    track.add_score(&COIN, 0.5, 0.05, "C7 A6 E7");
    track.add_score(&MARIMBA, 1.0, 0.09, ". . F5+A5 G5+C6 -");
    track.add_reverb(0.2);
    track.into_sound(NORMAL_RMS)
}

fn synthesize_promotion() -> Sound {
    let mut track = Track::new_one_shot("promotion");
    track.add_score(&HORN, 0.7, 0.085, "D5 . D5 D5 G5 - D5 G5+B5 - - -");
    track.add_noise(0.6, 0.4, Noise { from_hz: 4200.0, to_hz: 3000.0, attack_s: 0.01, duration_s: 0.45 });
    track.add_reverb(0.2);
    track.into_sound(NORMAL_RMS)
}

fn synthesize_hammer() -> Sound {
    const STRIKE_COUNT: usize = 3;
    const STRIKE_INTERVAL_S: f32 = 0.18;
    let mut track = Track::new_one_shot("hammer");
    for strike_index in 0..STRIKE_COUNT {
        let start_s = strike_index as f32 * STRIKE_INTERVAL_S;
        let frequency_hz = 410.0 + 28.0 * strike_index as f32;
        track.add_noise(start_s, 0.8, Noise { from_hz: 2200.0, to_hz: 900.0, attack_s: 0.002, duration_s: 0.04 });
        track.add_samples(start_s, 1.0, &WOODBLOCK.render_note(frequency_hz, 0.05));
    }
    track.into_sound(NORMAL_RMS)
}

fn synthesize_built() -> Sound {
    let mut track = Track::new_one_shot("built");
    track.add_sweep(0.0, 0.9, Sweep { from_hz: 320.0, to_hz: 140.0, duration_s: 0.12 });
    track.add_score(&MARIMBA, 0.8, 0.08, ". C5 E5 G5+C5 -");
    track.add_reverb(0.2);
    track.into_sound(NORMAL_RMS)
}

fn synthesize_demolish() -> Sound {
    const DEBRIS_COUNT: u8 = 9;
    let mut track = Track::new_one_shot("demolish");
    track.add_sweep(0.0, 0.7, Sweep { from_hz: 220.0, to_hz: 70.0, duration_s: 0.25 });
    track.add_noise(0.0, 1.4, Noise { from_hz: 1100.0, to_hz: 220.0, attack_s: 0.01, duration_s: 0.75 });
    // The debris lands at increasing intervals, and with decreasing gain.
    for index in (0..DEBRIS_COUNT).map(f32::from) {
        let frequency_hz = 330.0 + 130.0 * track.rng.sample_signed();
        let start_s = 0.05 + index * 0.05 + index * index * 0.003;
        let gain = 0.6 - index * 0.055;
        track.add_samples(start_s, gain, &WOODBLOCK.render_note(frequency_hz, 0.04));
    }
    track.into_sound(NORMAL_RMS)
}

fn synthesize_upgrade() -> Sound {
    let mut track = Track::new_one_shot("upgrade");
    track.add_sweep(0.0, 0.3, Sweep { from_hz: 350.0, to_hz: 1400.0, duration_s: 0.35 });
    track.add_score(&GUITAR, 0.7, 0.055, "D4 G4 A4 D5 G5 A5");
    track.add_score(&BELL, 0.7, 0.055, ". . . . . . D6+G5");
    track.add_reverb(0.25);
    track.into_sound(NORMAL_RMS)
}

fn synthesize_birth() -> Sound {
    let mut track = Track::new_one_shot("birth");
    track.add_score(&BELL, 1.0, 0.14, "F5 A5 C6 A5 D6 - C6+F6");
    track.add_score(&STRINGS, 0.2, 1.1, "F4+A4+C5");
    track.add_reverb(0.35);
    track.into_sound(NORMAL_RMS)
}

fn synthesize_farewell() -> Sound {
    let mut track = Track::new_one_shot("farewell");
    track.add_score(&FLUTE, 0.7, 0.3, "E5 D5 B4 A4 - -");
    track.add_score(&GUITAR, 0.4, 0.3, "F3+C4 - - A3+E4 - -");
    track.add_reverb(0.4);
    track.into_sound(NORMAL_RMS * 0.8)
}

fn synthesize_morning() -> Sound {
    const BIRD_CHIRP_COUNT: u8 = 5;
    const CHIRPS_PER_PHRASE: f32 = 3.0;
    let mut track = Track::new_one_shot("morning");
    track.add_score(&FLUTE, 0.7, 0.16, "G4 C5 D5 E5 G5 - - -");
    for index in (0..BIRD_CHIRP_COUNT).map(f32::from) {
        let phrase_index = (index / CHIRPS_PER_PHRASE).floor();
        let start_s = 0.55 + index * 0.11 + phrase_index * 0.2;
        track.add_sweep(start_s, 0.3, Sweep { from_hz: 2500.0 + 150.0 * index, to_hz: 3700.0, duration_s: 0.07 });
    }
    track.add_reverb(0.3);
    track.into_sound(NORMAL_RMS * 0.8)
}

fn synthesize_nightfall() -> Sound {
    const CRICKET_CHIRP_COUNT: u8 = 3;
    let mut track = Track::new_one_shot("nightfall");
    track.add_score(&BELL, 0.8, 0.28, "G5 E5 D5 G4");
    track.add_score(&STRINGS, 0.25, 1.4, "C4+G4");
    for index in (0..CRICKET_CHIRP_COUNT).map(f32::from) {
        add_cricket_chirp(&mut track, 1.2 + index * 0.3, 0.1);
    }
    track.add_reverb(0.4);
    track.into_sound(NORMAL_RMS * 0.8)
}

fn synthesize_level_up() -> Sound {
    let mut track = Track::new_one_shot("level_up");
    track.add_score(&HORN, 0.6, 0.09, "G4 C5 E5 G5 - E5 E5+G5+C6 - - - -");
    track.add_score(&BELL, 0.3, 0.09, ". . . . . . C6 E6 G6 C7");
    track.add_reverb(0.3);
    track.into_sound(LOUD_RMS)
}

fn synthesize_reward() -> Sound {
    let mut track = Track::new_one_shot("reward");
    track.add_score(&BELL, 1.0, 0.07, "G5 B5 D6 G6");
    track.add_score(&MARIMBA, 0.6, 0.07, "G4 . . B4+D5");
    track.add_reverb(0.25);
    track.into_sound(NORMAL_RMS)
}

fn synthesize_vip_reward() -> Sound {
    let mut track = Track::new_one_shot("vip_reward");
    track.add_score(&GUITAR, 0.6, 0.045, "F4 A4 C5 E5 F5 A5 C6 E6");
    track.add_score(&BELL, 0.6, 0.09, ". . . . A5+C6+F6 . G6 A6 C7");
    track.add_score(&STRINGS, 0.3, 1.2, "F4+C5+A5");
    track.add_noise(0.1, 0.12, Noise { from_hz: 3000.0, to_hz: 6500.0, attack_s: 0.3, duration_s: 1.3 });
    track.add_reverb(0.4);
    track.into_sound(LOUD_RMS)
}

fn synthesize_win() -> Sound {
    let mut track = Track::new_one_shot("win");
    track.add_score(&HORN, 0.6, 0.11, "E5 . E5 F5 G5 - - E5 A5 - B5 - C6 - - - - - -");
    track.add_score(&HORN, 0.3, 0.11, "C4+G4 - - - E4+C5 - - - F4+C5 - G4+D5 - C4+E5+G5 - - - - - -");
    track.add_score(&BELL, 0.25, 0.11, ". . . . . . . . . . . . G6 E6 G6 C7");
    track.add_noise(1.32, 0.5, Noise { from_hz: 5000.0, to_hz: 3500.0, attack_s: 0.01, duration_s: 1.0 });
    track.add_reverb(0.3);
    track.into_sound(LOUD_RMS)
}

fn synthesize_lose() -> Sound {
    let mut track = Track::new_one_shot("lose");
    track.add_score(&HORN, 0.7, 0.16, "G4 - F#4 - F4 - E4 - - - -");
    track.add_score(&BASS, 0.5, 0.16, ". . . . . . C3 - - - -");
    track.add_reverb(0.2);
    track.into_sound(NORMAL_RMS)
}
