//! Applies the player's sound settings to what a frame requests.

use crate::scene::Music;
use crate::ui::settings::PlayerSettings;

const RAIN_SOUND_NAME: &str = "ambience_rain";

/// What the app plays. A sound's name is that of its file in `assets/sounds`, without `.wav`.
#[derive(Debug, Clone, PartialEq, uniffi::Record)]
pub struct AudioMix {
    /// Whether the frame's cues are played.
    pub plays_cues: bool,
    /// The music to loop, if any.
    pub music: Option<String>,
    /// The ambient sound to loop, if any.
    pub ambience: Option<String>,
}

impl AudioMix {
    pub(crate) fn new(settings: PlayerSettings, music: Option<Music>, is_raining: bool) -> Self {
        if settings.muted {
            return Self { plays_cues: false, music: None, ambience: None };
        }
        Self {
            plays_cues: true,
            music: music.filter(|_| settings.music).map(|music| format!("music_{music}")),
            ambience: is_raining.then(|| RAIN_SOUND_NAME.to_owned()),
        }
    }
}
