//! A sprite's vector source, and its rasterization. Lengths are in pixels at density 1 unless stated otherwise.

use resvg::{tiny_skia, usvg};

use crate::Result;
use crate::image::{Bounds, Image, Position};
use crate::shading::Shading;
use crate::sprite::{AttachmentPoint, SPRITE_DENSITY, Sprite, Window};
use crate::svg_library::SvgLibrary;

/// Drawings are rasterized and shaded at twice [`SPRITE_DENSITY`], then downsampled.
const RENDERING_DENSITY: f32 = (2 * SPRITE_DENSITY) as f32;
/// The space around a drawing for its outline.
const OUTLINE_MARGIN: f32 = 3.0;
/// The transparent border of a trimmed sprite. Without it, the edge of the sprite's quad would clip the filtering.
const TRIM_BORDER: usize = 1;

/// The SVG fragments of one sprite, with its anchor at the origin.
#[derive(Clone)]
pub struct Drawing {
    pub name: String,
    /// The fragment to which `shading` applies.
    pub body_svg: String,
    /// Drawn under the body with no shading: shadows and translucent panes.
    pub underlay_svg: String,
    pub shading: Shading,
    /// The side of a fixed square frame centered on the anchor. With `None`, the sprite is trimmed to its content.
    pub frame_size: Option<usize>,
    pub window: Option<Window>,
    pub attachment_points: Vec<AttachmentPoint>,
}

/// The area that a drawing is rasterized into.
struct Canvas {
    /// The offset of the anchor from the top left corner. Both values are whole numbers.
    anchor_x: f32,
    anchor_y: f32,
    width: f32,
    height: f32,
}

impl Drawing {
    /// Creates a trimmed drawing with no underlay.
    pub fn new(name: impl Into<String>, shading: Shading, body_svg: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            body_svg: body_svg.into(),
            underlay_svg: String::new(),
            shading,
            frame_size: None,
            window: None,
            attachment_points: Vec::new(),
        }
    }

    /// Replaces the underlay with `underlay_svg`.
    pub fn with_underlay(self, underlay_svg: impl Into<String>) -> Self {
        Self { underlay_svg: underlay_svg.into(), ..self }
    }

    /// Replaces the underlay with the shadow of a round object of `radius`, offset away from the light.
    pub fn with_round_shadow(self, radius: f32) -> Self {
        let center_x = radius * 0.1;
        let radius_x = radius * 1.1;
        let radius_y = radius * 0.42;
        self.with_underlay(format!(r#"<ellipse cx="{center_x}" rx="{radius_x}" ry="{radius_y}" fill="url(#shadow)"/>"#))
    }

    /// Rasterizes, shades and crops the drawing. `library` supplies the elements that it references.
    ///
    /// Fails, with the sprite's name in the message, if the SVG is invalid, references an undefined id, has no visible
    /// pixels or exceeds its frame.
    pub fn render_sprite(&self, library: &SvgLibrary) -> Result<Sprite> {
        self.render_layers(library).map_err(|error| format!("{}: {error}", self.name).into())
    }

    fn render_layers(&self, library: &SvgLibrary) -> Result<Sprite> {
        let underlay_tree = parse_fragment(library, &self.underlay_svg)?;
        let body_tree = parse_fragment(library, &self.body_svg)?;
        let canvas = Canvas::from_content(&[&underlay_tree, &body_tree], self.frame_size.unwrap_or(0));
        let mut body_image = canvas.rasterize_tree(&body_tree)?;
        self.shading.apply_to(&mut body_image);
        let mut image = canvas.rasterize_tree(&underlay_tree)?;
        image.draw_image(&body_image, Position::default());
        let anchor = Position { x: canvas.anchor_x as usize, y: canvas.anchor_y as usize };
        self.crop_to_sprite(&image.downsample_by_two(), anchor)
    }

    /// `image` is at [`SPRITE_DENSITY`], and `anchor` is at density 1.
    fn crop_to_sprite(&self, image: &Image, anchor: Position) -> Result<Sprite> {
        let visible_pixels = image.find_visible_bounds().ok_or("the drawing has no visible pixels")?;
        let content = Bounds {
            left: visible_pixels.left / SPRITE_DENSITY,
            top: visible_pixels.top / SPRITE_DENSITY,
            right: visible_pixels.right.div_ceil(SPRITE_DENSITY),
            bottom: visible_pixels.bottom.div_ceil(SPRITE_DENSITY),
        };
        let frame = match self.frame_size {
            Some(size) => Bounds {
                left: anchor.x - size / 2,
                top: anchor.y - size / 2,
                right: anchor.x + size / 2,
                bottom: anchor.y + size / 2,
            },
            None => Bounds {
                left: content.left.saturating_sub(TRIM_BORDER),
                top: content.top.saturating_sub(TRIM_BORDER),
                right: content.right + TRIM_BORDER,
                bottom: content.bottom + TRIM_BORDER,
            },
        };
        let frame_pixels = frame.scale(SPRITE_DENSITY);
        if !frame.contains(content) || frame_pixels.right > image.width || frame_pixels.bottom > image.height {
            return Err("the drawing exceeds its frame".into());
        }
        Ok(Sprite {
            name: self.name.clone(),
            image: image.crop(frame_pixels),
            anchor: [anchor.x as i32 - frame.left as i32, anchor.y as i32 - frame.top as i32],
            window: self.window,
            attachment_points: self.attachment_points.clone(),
        })
    }
}

impl Canvas {
    /// Returns the smallest canvas that holds `trees`, a centered square of `frame_size` and the outline margin.
    fn from_content(trees: &[&usvg::Tree], frame_size: usize) -> Self {
        let half_frame = frame_size as f32 / 2.0;
        let mut left = -half_frame;
        let mut top = -half_frame;
        let mut right = half_frame;
        let mut bottom = half_frame;
        for bounds in trees.iter().filter_map(|tree| tree.root().abs_stroke_bounding_box()) {
            left = left.min(bounds.left());
            top = top.min(bounds.top());
            right = right.max(bounds.right());
            bottom = bottom.max(bounds.bottom());
        }
        let anchor_x = (OUTLINE_MARGIN - left).ceil();
        let anchor_y = (OUTLINE_MARGIN - top).ceil();
        let width = (anchor_x + right + OUTLINE_MARGIN).ceil();
        let height = (anchor_y + bottom + OUTLINE_MARGIN).ceil();
        Self { anchor_x, anchor_y, width, height }
    }

    /// Returns `tree` as an image at [`RENDERING_DENSITY`].
    fn rasterize_tree(&self, tree: &usvg::Tree) -> Result<Image> {
        let width = (self.width * RENDERING_DENSITY) as u32;
        let height = (self.height * RENDERING_DENSITY) as u32;
        let mut pixmap = tiny_skia::Pixmap::new(width, height)
            .ok_or_else(|| format!("cannot allocate a pixmap of {width}x{height} pixels"))?;
        let translation = tiny_skia::Transform::from_translate(self.anchor_x, self.anchor_y);
        let transform = translation.post_scale(RENDERING_DENSITY, RENDERING_DENSITY);
        resvg::render(tree, transform, &mut pixmap.as_mut());
        Ok(Image::from_pixmap(&pixmap))
    }
}

fn parse_fragment(library: &SvgLibrary, fragment: &str) -> Result<usvg::Tree> {
    let document = library.build_document(fragment)?;
    Ok(usvg::Tree::from_str(&document, &Default::default(), &Default::default())?)
}
