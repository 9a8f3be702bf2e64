//! Compares a committed file with a generated one. Floating-point rounding differs between processors, and the
//! tolerances keep those differences out of the Git history.

use resvg::tiny_skia::Pixmap;

/// The largest accepted difference in an 8-bit channel.
const CHANNEL_TOLERANCE: u8 = 6;
/// The largest accepted difference in a 16-bit sample.
const SAMPLE_TOLERANCE: u16 = 16;

struct DecodedWav {
    format: hound::WavSpec,
    samples: Vec<i16>,
}

/// Returns whether the two versions of the file at `path` are identical or, for PNG and WAV, within tolerance.
pub fn is_equivalent(path: &str, committed: &[u8], generated: &[u8]) -> bool {
    if committed == generated {
        true
    } else if path.ends_with(".png") {
        is_equivalent_png(committed, generated)
    } else if path.ends_with(".wav") {
        is_equivalent_wav(committed, generated)
    } else {
        false
    }
}

fn is_equivalent_png(committed: &[u8], generated: &[u8]) -> bool {
    let Ok(committed) = Pixmap::decode_png(committed) else { return false };
    let Ok(generated) = Pixmap::decode_png(generated) else { return false };
    if committed.width() != generated.width() || committed.height() != generated.height() {
        return false;
    }
    let mut channel_pairs = committed.data().iter().zip(generated.data());
    channel_pairs.all(|(left, right)| left.abs_diff(*right) <= CHANNEL_TOLERANCE)
}

fn is_equivalent_wav(committed: &[u8], generated: &[u8]) -> bool {
    let Ok(committed) = decode_wav(committed) else { return false };
    let Ok(generated) = decode_wav(generated) else { return false };
    if committed.format != generated.format || committed.samples.len() != generated.samples.len() {
        return false;
    }
    let mut sample_pairs = committed.samples.iter().zip(&generated.samples);
    sample_pairs.all(|(left, right)| left.abs_diff(*right) <= SAMPLE_TOLERANCE)
}

fn decode_wav(bytes: &[u8]) -> hound::Result<DecodedWav> {
    let reader = hound::WavReader::new(bytes)?;
    let format = reader.spec();
    let samples = reader.into_samples().collect::<hound::Result<_>>()?;
    Ok(DecodedWav { format, samples })
}
