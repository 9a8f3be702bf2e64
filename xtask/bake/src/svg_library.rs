//! The top-level elements of the SVG files in `assets/art`: sprites, and the parts that they share.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use roxmltree::{Document, Node};

use crate::Result;
use crate::drawing::Drawing;
use crate::rig::{GENERATED_ID_PREFIX, Pose, format_attributes, parse_numbers, serialize_posed_element};
use crate::shading::Shading;
use crate::sprite::Window;

/// An index of top-level SVG elements.
pub struct SvgLibrary {
    /// Each element's source, wrapped in its file's root element so that it inherits the root's attributes.
    sources_by_id: BTreeMap<String, String>,
}

impl SvgLibrary {
    /// Loads every SVG file under `directory`. Fails on an I/O error, invalid XML, or a missing or duplicate id.
    pub fn load_directory(directory: &Path) -> Result<Self> {
        let mut library = Self { sources_by_id: BTreeMap::new() };
        library.add_directory(directory)?;
        Ok(library)
    }

    fn add_directory(&mut self, directory: &Path) -> Result<()> {
        for entry in fs::read_dir(directory)? {
            let path = entry?.path();
            if path.is_dir() {
                self.add_directory(&path)?;
            } else if path.extension().is_some_and(|extension| extension == "svg") {
                self.add_file(&path).map_err(|error| format!("{}: {error}", path.display()))?;
            }
        }
        Ok(())
    }

    fn add_file(&mut self, path: &Path) -> Result<()> {
        let text = fs::read_to_string(path)?;
        let document = Document::parse(&text)?;
        let root = document.root_element();
        for element in root.children().filter(Node::is_element) {
            let id = element.attribute("id").ok_or("a top-level element has no id")?;
            if self.contains_id(id) {
                return Err(format!("duplicate id {id}").into());
            }
            let source = format!("<svg{}>{}</svg>", format_attributes(root), &text[element.range()]);
            self.sources_by_id.insert(id.to_owned(), source);
        }
        Ok(())
    }

    /// Returns the sprite name of each element whose id contains a dot. The other elements are parts.
    pub fn list_sprite_names(&self) -> impl Iterator<Item = String> {
        self.sources_by_id.keys().filter(|id| id.contains('.')).map(|id| id.replace('.', "/"))
    }

    /// Returns whether a top-level element has `id`.
    pub fn contains_id(&self, id: &str) -> bool {
        self.sources_by_id.contains_key(id)
    }

    /// Builds the drawing of the sprite or part `name` in `pose`, as its `data-` attributes specify.
    ///
    /// Fails if there is no such element, or if an attribute is invalid.
    pub fn build_drawing(&self, name: &str, pose: Pose) -> Result<Drawing> {
        let document = self.parse_source(&name.replace('/', "."))?;
        let element = get_wrapped_element(&document);
        let get_attribute = |key: &str| element.attribute(key).or(document.root_element().attribute(key));

        let shading = match get_attribute("data-finish") {
            Some("flat") => Shading::Flat,
            Some("outlined") => Shading::Outlined,
            None | Some("soft") => Shading::Soft,
            Some(value) => {
                return Err(format!("{name}: data-finish is {value}, expected flat, outlined or soft").into());
            }
        };
        let [scale] = parse_numbers(get_attribute("data-scale").unwrap_or("1"))?;
        let [origin_x, origin_y] = parse_numbers(get_attribute("data-origin").unwrap_or("0 0"))?;
        let [bounce_factor] = parse_numbers(get_attribute("data-bounce").unwrap_or("1"))?;
        let offset_y = -pose.lift * bounce_factor;
        let transform = format!("translate(0 {offset_y}) scale({scale}) translate({} {})", -origin_x, -origin_y);
        let posed_svg = serialize_posed_element(element, pose)?;

        let mut drawing = Drawing::new(name, shading, format!(r#"<g transform="{transform}">{posed_svg}</g>"#));
        if let Some(frame_size) = get_attribute("data-frame") {
            drawing.frame_size = Some(frame_size.parse()?);
        }
        if let Some(window) = get_attribute("data-window") {
            let [left, top, width, height] = parse_numbers(window)?.map(|value| value as i32);
            drawing.window = Some(Window { left, top, width, height });
        }
        if let Some(radius) = get_attribute("data-shadow") {
            drawing = drawing.with_round_shadow(radius.parse()?);
        }
        Ok(drawing)
    }

    /// Builds an SVG document from `fragment` and every element that it references, directly or transitively.
    ///
    /// Fails if a referenced id is undefined, or if a referenced element has an invalid rig attribute.
    pub fn build_document(&self, fragment: &str) -> Result<String> {
        let mut definitions_by_id = BTreeMap::new();
        let mut pending_ids = find_referenced_ids(fragment);
        while let Some(id) = pending_ids.pop() {
            if id.starts_with(GENERATED_ID_PREFIX) || definitions_by_id.contains_key(&id) {
                continue;
            }
            let document = self.parse_source(&id)?;
            let definition = serialize_posed_element(get_wrapped_element(&document), Pose::default())?;
            pending_ids.extend(find_referenced_ids(&definition));
            definitions_by_id.insert(id, definition);
        }
        let definitions: String = definitions_by_id.into_values().collect();
        Ok(format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1" fill="none" stroke-linecap="round"
            stroke-linejoin="round"><defs>{definitions}</defs>{fragment}</svg>"#
        ))
    }

    fn parse_source(&self, id: &str) -> Result<Document<'_>> {
        let source = self.sources_by_id.get(id).ok_or_else(|| format!("undefined id {id}"))?;
        Ok(Document::parse(source)?)
    }
}

fn get_wrapped_element<'a, 'input>(document: &'a Document<'input>) -> Node<'a, 'input> {
    document.root_element().first_child().expect("add_file wraps exactly one element")
}

/// Returns the id in each `href="#id"` and `url(#id)` of `svg`.
fn find_referenced_ids(svg: &str) -> Vec<String> {
    let mut ids = Vec::new();
    for prefix in ["href=\"#", "url(#"] {
        for remainder in svg.split(prefix).skip(1) {
            let id_length = remainder.find(['"', ')']).unwrap_or(remainder.len());
            ids.push(remainder[..id_length].to_owned());
        }
    }
    ids
}
