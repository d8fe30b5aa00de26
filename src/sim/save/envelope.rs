//! What surrounds a saved world or belief set: a header, and a checksum.

use crate::base::codec::{Reader, VERSION, Writer, corrupt, digest};
use crate::base::error::{Result, ensure};
use crate::ground::Family;

/// What a save can hold.
pub(super) struct Contents {
    name: &'static str,
    /// By [`Family`].
    magics: [&'static [u8; 8]; 2],
}

pub(super) const WORLD: Contents = Contents { name: "world", magics: [b"BLFPWRLD", b"BLFPMESH"] };
pub(super) const BELIEFS: Contents =
    Contents { name: "belief set", magics: [b"BLFPMIND", b"BLFPMMND"] };
const GROUNDS: [&str; 2] = ["tiles", "a mesh"];

impl Contents {
    pub fn magic(&self, ground: Family) -> &'static [u8; 8] {
        self.magics[ground as usize]
    }
}

/// The magic, the version and the tag.
const HEADER: usize = 12;

pub(super) fn seal(magic: &[u8; 8], tag: u16, put: impl FnOnce(&mut Writer)) -> Vec<u8> {
    let mut out = [&magic[..], &VERSION.to_le_bytes(), &tag.to_le_bytes()].concat();
    put(&mut out);
    out.extend(digest(&out).to_le_bytes());
    out
}

pub(super) fn unseal<'a>(of: &Contents, ground: Family, bytes: &'a [u8]) -> Result<Reader<'a>> {
    let (what, found) = (of.name, of.magics.iter().position(|&it| bytes.starts_with(it)));
    ensure!(found.is_some(), Corrupt, "these bytes are not a saved {what}");
    let [saved, wanted] = [found.unwrap_or(0), ground as usize].map(|it| GROUNDS[it]);
    ensure!(
        saved == wanted,
        Corrupt,
        "this {what} was saved on {saved}, and cannot be loaded on {wanted}"
    );
    let parts = bytes.split_last_chunk::<8>().filter(|(body, _)| body.len() >= HEADER);
    let (body, checksum) = parts.ok_or_else(|| corrupt("too few bytes"))?;
    let [version, tag] = [8, 10].map(|at| u16::from_le_bytes([body[at], body[at + 1]]));
    ensure!(
        version <= VERSION,
        Version,
        "the save is of version {version}, and this library reads up to {VERSION}"
    );
    let whole = version > 0 && digest(body) == u64::from_le_bytes(*checksum);
    ensure!(whole, Corrupt, "the save is damaged or cut short: its checksum does not match");
    Ok(Reader { bytes: &body[HEADER..], version, tag, size: (0, 0) })
}
