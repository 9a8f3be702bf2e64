use std::collections::BTreeMap;

use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde::{Deserialize, Serialize};

use super::reader::{INTEGER_MAGNITUDE_LIMIT, MAX_DEPTH, MAX_ELEMENT_BYTES};
use super::{decode_compact, decode_named, deserialize_padded_array};

const MAX_NAMED_INTEGER: i64 = INTEGER_MAGNITUDE_LIMIT as i64 - 1;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
enum Variant {
    Unit,
    Newtype(u64),
    Tuple(i8, bool),
    Struct { text: String },
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Record {
    amount: i64,
    limit: Option<u16>,
    variants: Vec<Variant>,
    counts: BTreeMap<String, i32>,
}

fn generate_record() -> impl Strategy<Value = Record> {
    let variant = prop_oneof![
        Just(Variant::Unit),
        any::<u64>().prop_map(Variant::Newtype),
        any::<(i8, bool)>().prop_map(|(number, flag)| Variant::Tuple(number, flag)),
        any::<String>().prop_map(|text| Variant::Struct { text }),
    ];
    let amount = -MAX_NAMED_INTEGER..=MAX_NAMED_INTEGER;
    let counts = btree_map(any::<String>(), any::<i32>(), 0..20);
    let fields = (amount, any::<Option<u16>>(), vec(variant, 0..20), counts);
    fields.prop_map(|(amount, limit, variants, counts)| Record { amount, limit, variants, counts })
}

fn encode_compact(value: &impl Serialize) -> Vec<u8> {
    rmp_serde::to_vec(value).unwrap()
}

fn encode_nested_arrays(depth: u8) -> Vec<u8> {
    let mut bytes = Vec::new();
    for _ in 0..depth {
        rmp::encode::write_array_len(&mut bytes, 1).unwrap();
    }
    rmp::encode::write_nil(&mut bytes).unwrap();
    bytes
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn record_survives_round_trip_in_both_encodings(record in generate_record()) {
        let named_bytes = rmp_serde::to_vec_named(&record).unwrap();
        prop_assert_eq!(&decode_named::<Record>(&named_bytes).unwrap(), &record);
        prop_assert_eq!(&decode_compact::<Record>(&encode_compact(&record)).unwrap(), &record);
    }

    #[test]
    fn truncated_input_is_rejected(record in generate_record(), length in any::<prop::sample::Index>()) {
        let bytes = rmp_serde::to_vec_named(&record).unwrap();
        prop_assert!(decode_named::<Record>(&bytes[..length.index(bytes.len())]).is_err());
    }

    #[test]
    fn struct_in_the_other_encoding_is_rejected(record in generate_record()) {
        let named_bytes = rmp_serde::to_vec_named(&record).unwrap();
        prop_assert_eq!(decode_compact::<Record>(&named_bytes).unwrap_err().to_string(), "expected an array");
        prop_assert_eq!(decode_named::<Record>(&encode_compact(&record)).unwrap_err().to_string(), "expected a map");
    }
}

#[test]
fn unknown_field_is_rejected_by_name() {
    #[derive(Debug, Deserialize)]
    struct Renamed {
        #[allow(dead_code)]
        new_name: Option<i32>,
    }
    let bytes = rmp_serde::to_vec_named(&BTreeMap::from([("old_name", 1)])).unwrap();
    assert_eq!(decode_named::<Renamed>(&bytes).unwrap_err().to_string(), "unknown field `old_name`");
}

#[test]
fn padded_array_accepts_fewer_elements_and_rejects_more() {
    #[derive(Debug, PartialEq, Deserialize)]
    struct Levels(#[serde(deserialize_with = "deserialize_padded_array")] [i32; 3], i32);
    let decode_levels = |levels: &[i32]| decode_compact::<Levels>(&rmp_serde::to_vec(&(levels, 9)).unwrap());
    assert_eq!(decode_levels(&[1, 2]).unwrap(), Levels([1, 2, 0], 9));
    assert_eq!(decode_levels(&[1, 2, 3]).unwrap(), Levels([1, 2, 3], 9));
    assert!(decode_levels(&[1, 2, 3, 4]).is_err());
}

#[test]
fn nesting_beyond_max_depth_is_rejected() {
    assert!(decode_named::<serde_json::Value>(&encode_nested_arrays(MAX_DEPTH)).is_ok());
    let error = decode_named::<serde_json::Value>(&encode_nested_arrays(MAX_DEPTH + 1)).unwrap_err();
    assert_eq!(error.to_string(), "nesting depth exceeds 24");
}

#[test]
fn sibling_arrays_do_not_accumulate_depth() {
    let arrays = vec![vec![1_u8]; usize::from(MAX_DEPTH) * 2];
    assert_eq!(decode_compact::<Vec<Vec<u8>>>(&encode_compact(&arrays)).unwrap(), arrays);
}

#[test]
fn elements_beyond_memory_budget_are_rejected() {
    type LargeElement = Option<[[u64; 32]; 4]>;
    let max_count = MAX_ELEMENT_BYTES / size_of::<LargeElement>();
    let decode_nils = |count| decode_compact::<Vec<LargeElement>>(&encode_compact(&vec![None::<u8>; count]));
    assert_eq!(decode_nils(max_count).unwrap().len(), max_count);
    assert!(decode_nils(max_count + 1).unwrap_err().to_string().starts_with("decoded elements exceed"));
}

#[test]
fn map_values_count_toward_memory_budget() {
    type LargeValue = Option<[[u64; 32]; 4]>;
    let entry_count = MAX_ELEMENT_BYTES / size_of::<LargeValue>() + 1;
    let entries: BTreeMap<usize, Option<u8>> = (0..entry_count).map(|key| (key, None)).collect();
    let error = decode_compact::<BTreeMap<usize, LargeValue>>(&encode_compact(&entries)).unwrap_err();
    assert!(error.to_string().starts_with("decoded elements exceed"));
}

#[test]
fn integer_magnitude_is_limited_only_in_named_input() {
    for sign in [-1, 1] {
        let valid_value = sign * MAX_NAMED_INTEGER;
        assert_eq!(decode_named::<i64>(&encode_compact(&valid_value)).unwrap(), valid_value);
        let excessive_value = valid_value + sign;
        let bytes = encode_compact(&excessive_value);
        assert!(decode_named::<i64>(&bytes).unwrap_err().to_string().contains("expected a magnitude below"));
        assert_eq!(decode_compact::<i64>(&bytes).unwrap(), excessive_value);
    }
}

#[test]
fn array_with_extra_elements_is_rejected() {
    let error = decode_compact::<(u8, u8)>(&encode_compact(&[1, 2, 3, 4])).unwrap_err();
    assert_eq!(error.to_string(), "array or map has 2 more elements than expected");
}

#[test]
fn string_with_invalid_utf8_is_rejected() {
    let mut bytes = encode_compact(&"a");
    bytes[1] = 0xff;
    assert_eq!(decode_compact::<String>(&bytes).unwrap_err().to_string(), "string is not valid UTF-8");
}
