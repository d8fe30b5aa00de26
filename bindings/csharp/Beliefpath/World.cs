#nullable enable
using System;
using System.Numerics;
using Beliefpath.Interop;
using static Beliefpath.Interop.Native;

namespace Beliefpath
{
    /// <summary>
    /// A map with its gates, characters and beliefs. Any thread may call it: questions run side by side, and a
    /// change waits for them. A refused call throws <see cref="BeliefpathException"/> and changes nothing.
    /// </summary>
    public sealed unsafe partial class World : NativeObject
    {
        /// <summary>Builds a world on <paramref name="terrain"/>.</summary>
        public World(Terrain terrain, WorldDef? def = null) : this(Create(terrain, def ?? new())) { }

        internal World(ulong id) : base(id, bp_world_destroy) { }

        /// <summary>The tiles that it covers.</summary>
        public TileBounds Bounds
        {
            get
            {
                bp_world_info info = Info;
                return new(info.origin.Tile(), (int)info.width, (int)info.height);
            }
        }

        /// <summary>The neighbours that a step can reach.</summary>
        public Moves Moves => (Moves)Info.moves;

        /// <summary>How many regions there are.</summary>
        public int RegionCount => (int)Info.regions;

        /// <summary>A hash of the whole state. The same calls give the same hash on every platform and in every language.</summary>
        public ulong StateHash
        {
            get
            {
                ulong hash;
                Check(bp_world_state_hash(Handle, &hash));
                return hash;
            }
        }

        static ReadOnlySpan<byte> SaveMark => new[] { (byte)'B', (byte)'L', (byte)'F', (byte)'P' };

        bp_world_info Info
        {
            get
            {
                bp_world_info info;
                Check(bp_world_get(Handle, &info));
                return info;
            }
        }

        /// <summary>Makes a world from a save or a baked level. Every handle in it is as it was when saved.</summary>
        public static World Load(ReadOnlySpan<byte> save)
        {
            CheckVersion();
            ulong id;
            fixed (byte* bytes = save)
                Ensure(bp_world_load(bytes, (ulong)save.Length, &id));
            return new World(id);
        }

        /// <summary>Makes a world from a file's bytes: a save or a baked level, or else a text map, to which <paramref name="def"/> applies.</summary>
        public static World FromFile(ReadOnlySpan<byte> file, WorldDef? def = null) =>
            file.StartsWith(SaveMark) ? Load(file) : new World(Terrain.FromMap(file), def);

        /// <summary>The whole world, as bytes that are the same on every platform.</summary>
        public byte[] Save() => ReadBytes((bytes, capacity, count) => bp_world_save(Handle, bytes, capacity, count));

        /// <summary>A separate world in the same state, in which the same handles are valid.</summary>
        public World Clone()
        {
            ulong id;
            Check(bp_world_clone(Handle, &id));
            return new World(id);
        }

        /// <summary>The tile that holds a position in the game's coordinates.</summary>
        public Tile TileAt(Vector2 position)
        {
            bp_tile tile;
            Check(bp_world_tile_at(Handle, position.X, position.Y, &tile));
            return tile.Tile();
        }

        /// <summary>The centre of a tile in the game's coordinates.</summary>
        public Vector2 PositionOf(Tile tile)
        {
            bp_point position;
            Check(bp_world_position_of(Handle, tile.X, tile.Y, &position));
            return position.Vector();
        }

        /// <summary>Reads one tile.</summary>
        public TileInfo Tile(Tile tile)
        {
            TileInfo info;
            Check(bp_world_get_tile(Handle, tile.X, tile.Y, (bp_tile_info*)&info));
            return info;
        }

        /// <summary>Reads every tile, row by row.</summary>
        public Results<TileInfo> Tiles() =>
            Read<TileInfo>((tiles, capacity, count) => bp_world_get_tiles(Handle, (bp_tile_info*)tiles, capacity, count));

        /// <summary>Changes one tile. Everyone knows of it at once.</summary>
        public void Edit(Edit edit) => Check(bp_world_edit(Handle, (bp_edit*)&edit, 1));

        /// <summary>Makes many edits with one repair. If one is refused, none is made.</summary>
        public void Edit(ReadOnlySpan<Edit> edits)
        {
            fixed (Edit* first = edits)
                Check(bp_world_edit(Handle, (bp_edit*)first, (uint)edits.Length));
        }

        /// <summary>Adds a way of moving. It gets a graph of its own, so it costs as much as building the world.</summary>
        public ClassId AddClass(ClassDef def)
        {
            using var pins = new Pins();
            bp_class_def raw = def.Raw(pins);
            ulong id;
            Check(bp_class_add(Handle, &raw, &id));
            return new(id);
        }

        /// <summary>The classes that were added.</summary>
        public Results<ClassId> Classes() => List<ClassId>(BP_LIST_CLASSES);

        /// <summary>Sets how many threads steps, batches and repairs may use. No result depends on it.</summary>
        public void SetThreads(int threads) => Check(bp_world_set_threads(Handle, threads.Unsigned(nameof(threads))));

        /// <summary>Sets the most memory that personal tables may take. No result depends on it.</summary>
        public void SetCacheBytes(long bytes) => Check(bp_world_set_cache_bytes(Handle, bytes.Unsigned(nameof(bytes))));

        static ulong Create(Terrain terrain, WorldDef def)
        {
            CheckVersion();
            using var pins = new Pins();
            bp_terrain_def tiles = terrain.Raw(pins);
            bp_world_def options = def.Raw(pins);
            ulong id;
            Ensure(bp_world_create(&tiles, &options, &id));
            return id;
        }

        Results<T> List<T>(uint list) where T : unmanaged =>
            Read<T>((ids, capacity, count) => bp_world_list(Handle, list, (ulong*)ids, capacity, count));
    }
}
