//! Signatures, checksum lists and version numbers.

use std::fs;

use belay::update::Version;
use belay::update::manifest::Manifest;
use belay::update::minisign::PublicKey;

use crate::channel::Key;
use crate::support::{Run, Scratch, have};

#[test]
fn every_signed_byte_of_a_real_signature_matters() {
    if !have("minisign") {
        return;
    }
    let (scratch, signer) = (Scratch::with_files(&[("list", "message")]), Key::release());
    signer.sign(&scratch.path("list"), "a comment");
    let (key, signature) =
        (PublicKey::parse(&signer.public).unwrap(), scratch.read("list.minisig"));
    assert_eq!(
        key.verify(b"message", signature.as_bytes()).unwrap().trusted_comment(),
        "a comment"
    );
    assert!(key.verify(b"messagE", signature.as_bytes()).is_err());
    for position in signature.find('\n').unwrap()..signature.trim_end().len() {
        let mut altered = signature.clone().into_bytes();
        altered[position] ^= 1;
        assert!(key.verify(b"message", &altered).is_err(), "byte {position}");
    }

    let mut prehashed = scratch.command("minisign");
    prehashed.args(["-S", "-m", "list", "-s"]).arg(&signer.secret_file).run().expect_code(0);
    let refused = key.verify(b"message", &fs::read(scratch.path("list.minisig")).unwrap());
    assert!(refused.is_err_and(|error| error.message.contains("minisign -S -l")));
}

#[test]
fn a_checksum_list_is_read_strictly() {
    let sum = "ab".repeat(32);
    let list = Manifest::parse(format!("{sum}  belay.tar.gz\n").as_bytes()).unwrap();
    assert_eq!((list.checksum("belay.tar.gz"), list.checksum("belay")), (Some(&*sum), None));
    for bad in [
        format!("{sum} belay"),
        format!("{sum} *belay"),
        format!("{sum}  ../belay"),
        format!("{sum}  "),
        format!("{sum}0  belay"),
        format!("{}  belay", sum.to_uppercase()),
        format!("{sum}  belay\n\n"),
        format!("{sum}  belay\n{sum}  belay\n"),
    ] {
        assert!(Manifest::parse(bad.as_bytes()).is_err(), "{bad:?}");
    }
}

#[test]
fn versions_compare_as_numbers_and_have_one_spelling() {
    let ascending =
        ["0.9.10", "0.10.2", "0.10.10", "1.0.0"].map(|text| Version::parse(text).unwrap());
    assert!(ascending.is_sorted_by(|a, b| a < b));
    for bad in ["", "1.2", "1.2.3.4", "01.2.3", "+1.2.3", "v1.2.3", "1.2.3-rc1", "1.2.99999999999"]
    {
        assert_eq!(Version::parse(bad), None, "{bad}");
    }
    assert_eq!(Version::RUNNING.to_string(), env!("CARGO_PKG_VERSION"));
}
