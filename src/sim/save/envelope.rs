//! What surrounds a saved world or belief set: a header, and a checksum.

use crate::base::codec::{Reader, VERSION, Writer, corrupt, digest};
use crate::base::error::{Result, ensure};

pub(super) const WORLD: &[u8; 8] = b"BLFPWRLD";
pub(super) const BELIEFS: &[u8; 8] = b"BLFPMIND";
/// The magic, the version and the tag.
const HEADER: usize = 12;

pub(super) fn seal(magic: &[u8; 8], tag: u16, put: impl FnOnce(&mut Writer)) -> Vec<u8> {
    let mut out = [&magic[..], &VERSION.to_le_bytes(), &tag.to_le_bytes()].concat();
    put(&mut out);
    out.extend(digest(&out).to_le_bytes());
    out
}

pub(super) fn unseal<'a>(magic: &[u8; 8], what: &str, bytes: &'a [u8]) -> Result<Reader<'a>> {
    ensure!(bytes.starts_with(magic), Corrupt, "these bytes are not a saved {what}");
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
