#nullable enable
using System;
using System.Collections.Generic;
using Beliefpath.Hosting;
using UnityEngine;
using UnityEngine.Tilemaps;

namespace Beliefpath.Unity
{
    /// <summary>One of a world's tile maps, as it is now.</summary>
    sealed class TilemapSource
    {
        readonly Tilemap tilemap;
        readonly TileLayer layer;
        readonly GridSpace map, own;

        /// <summary>A tile map over the grid <paramref name="map"/>, which was taken at this <paramref name="level"/> of z.</summary>
        public TilemapSource(Tilemap tilemap, GridSpace map, int level)
        {
            (this.tilemap, this.map, layer) = (tilemap, map, LayerOf(tilemap));
            own = layer.SpaceAt(level);
        }

        public TileBounds Bounds => layer.BoundsOn(map, own);

        public static TileLayer LayerOf(Tilemap tilemap)
        {
            if (tilemap.cellLayout == GridLayout.CellLayout.Hexagon)
                throw new InvalidOperationException($"{tilemap.name} is hexagonal. Only rectangular and isometric tile maps are supported.");
            BoundsInt cells = tilemap.cellBounds;
            return new TileLayer(
                new TileBounds((cells.xMin, cells.yMin), cells.size.x, cells.size.y), cells.zMin, cells.size.z,
                (x, y, z) => tilemap.HasTile(new Vector3Int(x, y, z)),
                (x, y, z) => tilemap.CellToWorld(new Vector3Int(x, y, z)).ToNumerics());
        }

        /// <summary>Whether every tile has a collider, so that their outline can only be meant to keep characters in.</summary>
        public bool IsArena()
        {
            TileBounds bounds = Bounds;
            for (int index = 0; index < bounds.Area; index++)
            {
                if (CellAt(bounds[index]) is Vector3Int cell && !HasCollider(cell))
                    return false;
            }
            return true;
        }

        /// <summary>The tile's rule and whether it has a collider, or null for an empty cell.</summary>
        public (Ground? Rule, bool Collides)? At(Tile tile, List<TileRule> rules)
        {
            if (CellAt(tile) is not Vector3Int cell)
                return null;
            TileBase asset = tilemap.GetTile(cell);
            foreach (TileRule rule in rules)
            {
                // The inspector fills a list's first entry with zeros, whatever the defaults are.
                if (rule.tile == asset)
                    return (new Ground(rule.wall ? float.PositiveInfinity : rule.price > 0 ? rule.price : 1, rule.kind, rule.blocksSight), HasCollider(cell));
            }
            return (null, HasCollider(cell));
        }

        bool HasCollider(Vector3Int cell) => tilemap.GetColliderType(cell) != UnityEngine.Tilemaps.Tile.ColliderType.None;

        Vector3Int? CellAt(Tile tile) => layer.TopAt(tile, map, own) is var (x, y, z) ? new Vector3Int(x, y, z) : null;
    }
}
