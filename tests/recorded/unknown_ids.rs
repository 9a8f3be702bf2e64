//! Saves that hold an id or a field that this release does not know.

use isozoo::*;

use crate::support::*;

fn create_string_map(entries: &[(&str, &str)]) -> rmpv::Value {
    rmpv::Value::Map(entries.iter().map(|&(key, value)| (key.into(), value.into())).collect())
}

#[test]
fn unknown_cosmetics_stay_owned_and_are_not_reported_to_the_app() {
    let save = ReleasedSave::copy_fixture("new-zoo");
    let shop_id = save.inspect().shops().unwrap()[0].id.clone();
    let equipped = [("face", "face_1"), ("hat", "new_hat"), ("frame", "new_frame"), ("theme", "new_theme")];
    save.edit_account("wardrobe/worn", |worn| *worn = create_string_map(&equipped));
    save.edit_account("wardrobe/shop_skins", |skins| *skins = create_string_map(&[(&shop_id, "new_skin")]));
    save.edit_account("wardrobe/bought", |bought| *bought = vec![rmpv::Value::from("new_hat")].into());

    let game = Game::load(save.path.clone(), None).unwrap();
    let profile = game.profiles().unwrap().remove(0);
    assert_eq!(profile.avatar, ["face_1"]);
    assert_eq!(profile.theme, None);
    assert_eq!(game.shop(shop_id).unwrap().skin, None);
    game.shut_down().unwrap();

    let later_rules = override_rules(&[("hat_cap = {", "new_hat = { slot = \"hat\", price = 1 }\nhat_cap = {")]);
    let game = Game::load(save.path.clone(), later_rules).unwrap();
    let hat = game.cosmetics().unwrap().into_iter().find(|cosmetic| cosmetic.id == "new_hat").unwrap();
    assert_eq!(hat.state, CosmeticState::Usable);
    assert!(hat.worn);
}

#[test]
fn unknown_stored_field_is_refused_instead_of_dropped() {
    let save = ReleasedSave::copy_fixture("killed");
    save.edit_zoo("research", |research| {
        let rmpv::Value::Map(fields) = research else { panic!("`research` is not a map") };
        let (name, _) = fields.iter_mut().find(|(name, _)| name.as_str() == Some("running")).unwrap();
        *name = "in_progress".into();
    });
    let error = check_save(save.path.clone()).unwrap_err();
    assert!(matches!(error, GameError::SaveTooNew { .. }), "{error:?}");
}
