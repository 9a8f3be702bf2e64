//! Synthesizes the sounds. Samples are mono, from -1 to 1.

mod cues;
mod instrument;
mod music;
mod synthesis;
#[cfg(test)]
mod tests;
mod track;

use std::io::Cursor;

use crate::Result;

const SAMPLE_RATE_HZ: f32 = 22_050.0;

/// A finished sound.
pub struct Sound {
    /// The file name in `assets/sounds`, without its extension.
    pub name: &'static str,
    samples: Vec<f32>,
}

/// Returns every cue and every loop.
pub fn synthesize_sounds() -> Vec<Sound> {
    let mut sounds = cues::synthesize_cues();
    sounds.extend(music::synthesize_loops());
    sounds
}

impl Sound {
    /// Encodes the sound as a 16-bit PCM WAV file. Fails if the encoder does.
    pub fn to_wav(&self) -> Result<Vec<u8>> {
        let format = hound::WavSpec {
            channels: 1,
            sample_rate: SAMPLE_RATE_HZ as u32,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let mut buffer = Cursor::new(Vec::new());
        let mut writer = hound::WavWriter::new(&mut buffer, format)?;
        for sample in &self.samples {
            let quantized_sample = (sample * f32::from(i16::MAX)).round() as i16;
            writer.write_sample(quantized_sample)?;
        }
        writer.finalize()?;
        Ok(buffer.into_inner())
    }
}
