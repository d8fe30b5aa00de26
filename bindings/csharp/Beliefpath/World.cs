#nullable enable
using System;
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

        /// <summary>How many learned values the world holds.</summary>
        public int LearnedCount => (int)Info.learned;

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

        /// <summary>A separate world in the same state, in which the same handles are valid.</summary>
        public World Clone()
        {
            ulong id;
            Check(bp_world_clone(Handle, &id));
            return new World(id);
        }

        /// <summary>Changes one tile. Everyone knows of it at once.</summary>
        public void Edit(Edit edit) => Check(bp_world_edit(Handle, (bp_edit*)&edit, 1));

        /// <summary>The classes that were added.</summary>
        public Results<ClassId> Classes() => List<ClassId>(BP_LIST_CLASSES);

        /// <summary>Opens or closes a gate.</summary>
        public void SetGateState(GateId gate, GateState state) =>
            Check(state == GateState.Open ? bp_gate_open(Handle, gate.Bits) : bp_gate_close(Handle, gate.Bits));

        /// <summary>Every gate: borders, doors, obstacles, then links.</summary>
        public Results<GateId> Gates() => List<GateId>(BP_LIST_GATES);

        /// <summary>The borders between regions.</summary>
        public Results<GateId> Borders() => List<GateId>(BP_LIST_BORDERS);

        /// <summary>The level's doors, in the order in which they were added.</summary>
        public Results<GateId> Doors() => List<GateId>(BP_LIST_DOORS);

        /// <summary>The obstacles.</summary>
        public Results<GateId> Obstacles() => List<GateId>(BP_LIST_OBSTACLES);

        /// <summary>The links.</summary>
        public Results<GateId> Links() => List<GateId>(BP_LIST_LINKS);

        /// <summary>Every object.</summary>
        public Results<ObjectId> Objects() => List<ObjectId>(BP_LIST_OBJECTS);

        /// <summary>A copy of a profile's alpha and layers.</summary>
        public ProfileDef ProfileDef(ProfileId profile)
        {
            var def = new ProfileDef();
            Results<float> weights = Read<float>((buffer, capacity, count) =>
            {
                float alpha = 0;
                int code = bp_profile_get(Handle, profile.Bits, &alpha, buffer, capacity, count);
                def.Alpha = alpha;
                return code;
            });
            foreach (float weight in weights)
                def.Layers.Add(new Layer(weight));
            foreach (bp_member member in Read<bp_member>((members, capacity, count) => bp_profile_get_members(Handle, profile.Bits, members, capacity, count)))
                def.Layers[(int)member.layer].Members.Add((new(member.@object), member.beta));
            return def;
        }

        /// <summary>Every profile.</summary>
        public Results<ProfileId> Profiles() => List<ProfileId>(BP_LIST_PROFILES);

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
