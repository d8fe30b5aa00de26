#nullable enable
using System;
using System.Numerics;
using Beliefpath.Interop;
using static Beliefpath.Interop.Native;

namespace Beliefpath
{
    /// <summary>
    /// The calls that name no place, which <see cref="World"/> and <see cref="MeshWorld"/> share. Any thread may call a
    /// world: questions run side by side, and a change waits for them. A refused call throws
    /// <see cref="BeliefpathException"/> and changes nothing.
    /// </summary>
    public abstract unsafe partial class WorldBase : NativeObject
    {
        private protected WorldBase(ulong id) : base(id, bp_world_destroy) { }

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

        /// <summary>How many ticks have been run.</summary>
        public long Tick => (long)Info.tick;

        /// <summary>The time that beliefs are stamped with: the tick, unless the game has set a clock.</summary>
        public ulong Clock => Info.clock;

        /// <summary>Runs one task of the world with this <see cref="NativeObject.Handle"/>, for a job that cannot hold a reference.</summary>
        public static void RunTask(ulong world, int task) => Ensure(bp_world_run_task(world, task.Unsigned(nameof(task))));

        /// <summary>Sets the clock that stamps beliefs, in the game's own unit. With null it is the tick again.</summary>
        public void SetClock(ulong? time) => Check(time is ulong now ? bp_world_set_clock(Handle, now) : bp_world_reset_clock(Handle));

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

        /// <summary>Every agent.</summary>
        public Results<AgentId> Agents() => List<AgentId>(BP_LIST_AGENTS);

        /// <summary>Every belief set, agents' own included.</summary>
        public Results<BeliefsId> BeliefSets() => List<BeliefsId>(BP_LIST_BELIEFS);

        /// <summary>What a set believes about a gate, if it knows anything.</summary>
        public Belief? Belief(BeliefsId beliefs, GateId gate)
        {
            bp_belief belief;
            Check(bp_beliefs_get(Handle, beliefs.Bits, gate.Bits, &belief));
            return belief.state == BP_STATE_UNKNOWN ? null : *(Belief*)&belief;
        }

        /// <summary>Plants a belief about a gate, true or false, as of <paramref name="time"/> or else of now.</summary>
        public void Believe(BeliefsId beliefs, GateId gate, GateState state, ulong? time = null) => Check(time is ulong then
            ? bp_beliefs_believe_as_of(Handle, beliefs.Bits, gate.Bits, (uint)state, then)
            : bp_beliefs_believe(Handle, beliefs.Bits, gate.Bits, (uint)state));

        private protected bp_world_info Info
        {
            get
            {
                bp_world_info info;
                Check(bp_world_get(Handle, &info));
                return info;
            }
        }

        private protected Results<T> List<T>(uint list) where T : unmanaged =>
            Read<T>((ids, capacity, count) => bp_world_list(Handle, list, (ulong*)ids, capacity, count));

        /// <summary>Sets a wish for each of many bodies. If one is refused, none is taken.</summary>
        public void SetWishedVelocities(ReadOnlySpan<AgentId> agents, ReadOnlySpan<Vector2> velocities)
        {
            fixed (AgentId* ids = agents)
            fixed (Vector2* first = velocities)
                Check(bp_agents_set_wished_velocities(Handle, (ulong*)ids, Matched(agents, velocities.Length), (bp_point*)first));
        }

        // The library takes one count for both arrays, so a shorter span would be overrun.
        private protected static uint Matched(ReadOnlySpan<AgentId> agents, int length) => length == agents.Length
            ? (uint)length
            : throw new BeliefpathException(ErrorKind.Invalid, $"there are {agents.Length} agents, but the span beside them has {length} entries");

        /// <summary>Loads a save, and refuses one of a world on the other ground.</summary>
        private protected static ulong Loaded(ReadOnlySpan<byte> save, uint ground)
        {
            CheckVersion();
            ulong id;
            bp_world_info info;
            fixed (byte* bytes = save)
                Ensure(bp_world_load(bytes, (ulong)save.Length, &id));
            Ensure(bp_world_get(id, &info));
            if (info.ground == ground)
                return id;
            Ensure(bp_world_destroy(id));
            throw new BeliefpathException(ErrorKind.Corrupt, ground == BP_GROUND_TILES
                ? "the save is of a world on a mesh: call MeshWorld.Load"
                : "the save is of a world on tiles: call World.Load");
        }
    }
}
