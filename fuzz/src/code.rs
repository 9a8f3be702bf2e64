//! A code input is one byte that selects a layer, and the content of that layer: the text if the byte is even, and
//! otherwise the payload before it is compressed.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use isozoo::{BotStrength, Challenge, Command, Role, TournamentMode};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec;
use xxhash_rust::xxh3::xxh3_64;

const DIGEST_BYTES: usize = size_of::<u32>();
const COMPRESSION_LEVEL: u8 = 1;

/// A valid code, whose prefix and rules digest the mutated payloads reuse.
pub struct CodeTemplate {
    text: String,
    prefix: String,
    bytes: Vec<u8>,
}

impl CodeTemplate {
    /// Plays a turn of `challenge` with a few moves, and takes its code.
    pub fn from_played_turn(challenge: Challenge) -> isozoo::Result<Self> {
        let game = crate::create_game();
        for command in [
            Command::CreateTournament { mode: TournamentMode::FreeForAll, challenge, fee: 0, seed: Some(1) },
            Command::AddBot { strength: BotStrength::Novice },
            Command::StartTournament,
            Command::BeginTurn,
            Command::SetTicketPrice { price: 12 },
            Command::HireStaff { role: Role::Cleaner },
            Command::FinishTurn,
        ] {
            game.perform(command)?;
        }
        game.finish_catch_up()?;
        let text = game.challenge_code(1, 1)?;
        let (prefix, base64_text) = text.split_once('.').expect("a code has a separator");
        let bytes = STANDARD_NO_PAD.decode(base64_text.replace('-', "+").replace('_', "/")).expect("a code is Base64");
        Ok(Self { prefix: prefix.to_owned(), bytes, text })
    }

    /// Returns the text that `input` stands for.
    pub fn build_code(&self, input: &[u8]) -> String {
        let Some((layer_selector, content)) = input.split_first() else { return String::new() };
        if layer_selector.is_multiple_of(2) {
            return String::from_utf8_lossy(content).into_owned();
        }
        let mut bytes: Vec<u8> = self.bytes[..DIGEST_BYTES].to_vec();
        bytes.extend(compress_to_vec(content, COMPRESSION_LEVEL));
        bytes.extend((xxh3_64(&bytes) as u32).to_le_bytes());
        format!("{}.{}", self.prefix, STANDARD_NO_PAD.encode(bytes))
    }

    /// Returns one input for each layer, which stands for this code.
    pub fn list_seed_inputs(&self) -> [Vec<u8>; 2] {
        let compressed_payload = &self.bytes[DIGEST_BYTES..self.bytes.len() - DIGEST_BYTES];
        let payload = decompress_to_vec(compressed_payload).expect("the payload is deflated");
        [[&[0], self.text.as_bytes()].concat(), [vec![1], payload].concat()]
    }
}
