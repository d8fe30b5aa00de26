//! A layer's cells, kept as the file encodes them and decoded as a stream.
//!
//! Nothing is ever decompressed into memory, and decoding stops at the first cell past a block's
//! stated size. So data that would blow up costs no more than honest data of that size.

use crate::base::error::ensure;
use crate::formats::bad;
use crate::formats::text::quote;
use crate::{Bounds, Result, Tile};
use base64::Engine;
use base64::engine::general_purpose::STANDARD_PAD_INDIFFERENT as BASE64;
use std::io::Read;

/// Tiled keeps a tile's flips and rotation in the four highest bits of its id.
pub(super) const TILE_ID: u32 = 0x0fff_ffff;

/// How a tile is mirrored. The diagonal comes first, and swaps x and y.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Flips {
    pub x: bool,
    pub y: bool,
    pub diagonal: bool,
}

impl Flips {
    pub fn of(id: u32) -> Self {
        let [x, y, diagonal] = [31, 30, 29].map(|bit| id >> bit & 1 == 1);
        Self { x, y, diagonal }
    }
}

/// The memory that a Zstandard stream may ask for: what level 20 of 22 needs at most.
const ZSTD_WINDOW: u64 = 32 << 20;

/// A rectangle of cells: a whole layer, or a chunk of an infinite one.
pub(super) struct Block {
    pub bounds: Bounds,
    pub data: Data,
}

pub(super) enum Data {
    Values(Vec<u32>),
    /// Only the cells that hold something. A later one covers an earlier one.
    Sparse(Vec<(Tile, u32)>),
    /// Tiled's ids in decimal, between commas.
    Csv(String),
    /// Tiled's ids in 32 bits, little-endian.
    Base64(String, Compression),
}

#[derive(Clone, Copy)]
pub(super) enum Compression {
    None,
    Zlib,
    Gzip,
    Zstd,
}

impl Block {
    /// Calls `visit` for each cell that is not empty.
    pub fn visit(&self, visit: &mut dyn FnMut(Tile, u32, Flips)) -> Result<()> {
        let mut cursor = Cursor { bounds: self.bounds, count: 0, visit };
        match &self.data {
            Data::Sparse(cells) => {
                cells.iter().for_each(|&(cell, value)| visit(cell, value, Flips::default()));
                return Ok(());
            }
            Data::Values(values) => {
                values.iter().try_for_each(|&it| cursor.push(it, Flips::default()))?
            }
            Data::Csv(text) => csv(text, &mut cursor)?,
            Data::Base64(text, compression) => base64(text, *compression, &mut cursor)?,
        }
        ensure!(
            cursor.count == self.bounds.area(),
            Format,
            "the data is truncated: it holds {} tiles of {}",
            cursor.count,
            cursor.size()
        );
        Ok(())
    }
}

/// Gives values their places, row by row.
struct Cursor<'a> {
    bounds: Bounds,
    count: usize,
    visit: &'a mut dyn FnMut(Tile, u32, Flips),
}

impl Cursor<'_> {
    #[inline]
    fn push_id(&mut self, id: u32) -> Result<()> {
        self.push(id & TILE_ID, Flips::of(id))
    }

    #[inline]
    fn push(&mut self, value: u32, flips: Flips) -> Result<()> {
        ensure!(
            self.count < self.bounds.area(),
            Format,
            "the data holds more tiles than its {}",
            self.size()
        );
        if value != 0 {
            let place = self.place();
            (self.visit)(place, value, flips);
        }
        self.count += 1;
        Ok(())
    }

    fn place(&self) -> Tile {
        let (origin, width, count) = (self.bounds.origin(), self.bounds.width(), self.count as u32);
        Tile::new(origin.x + (count % width) as i32, origin.y + (count / width) as i32)
    }

    fn size(&self) -> String {
        format!("{} × {}", self.bounds.width(), self.bounds.height())
    }
}

fn csv(text: &str, cursor: &mut Cursor) -> Result<()> {
    for field in text.trim().split_terminator(',').map(str::trim) {
        let id: u32 = field.parse().map_err(|_| {
            bad(format!("tile {}: {} is not a tile's id", cursor.place(), quote(field)))
        })?;
        cursor.push_id(id)?;
    }
    Ok(())
}

fn base64(text: &str, compression: Compression, cursor: &mut Cursor) -> Result<()> {
    let letters: Vec<u8> = text.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
    let bytes = BASE64.decode(letters).map_err(|error| bad(format!("bad base64: {error}")))?;
    let bytes = &bytes[..];
    match compression {
        Compression::None => binary(bytes, cursor),
        Compression::Zlib => binary(flate2::bufread::ZlibDecoder::new(bytes), cursor),
        Compression::Gzip => binary(flate2::bufread::GzDecoder::new(bytes), cursor),
        Compression::Zstd => {
            use ruzstd::decoding::StreamingDecoder;
            let mut stream =
                StreamingDecoder::new_with_max_window_size(bytes, ZSTD_WINDOW).map_err(damaged)?;
            binary(&mut stream, cursor)?;
            let stated = stream.decoder.get_checksum_from_data();
            if stated.is_some() && stated != stream.decoder.get_calculated_checksum() {
                return Err(damaged("its checksum is wrong"));
            }
            Ok(())
        }
    }
}

fn binary(mut stream: impl Read, cursor: &mut Cursor) -> Result<()> {
    const PIECE: u64 = 1 << 14;
    let mut piece = Vec::new();
    loop {
        piece.clear();
        if stream.by_ref().take(PIECE).read_to_end(&mut piece).map_err(damaged)? == 0 {
            return Ok(());
        }
        let (ids, rest) = piece.as_chunks();
        ids.iter().try_for_each(|&id| cursor.push_id(u32::from_le_bytes(id)))?;
        ensure!(rest.is_empty(), Format, "the data breaks off inside tile {}", cursor.place());
    }
}

fn damaged(cause: impl std::fmt::Display) -> crate::Error {
    bad(format!("the data cannot be decompressed: {cause}"))
}
