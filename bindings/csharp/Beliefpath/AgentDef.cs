#nullable enable
using System;
using System.Numerics;
using Beliefpath.Interop;
using static Beliefpath.Interop.Native;

namespace Beliefpath
{
    /// <summary>Who moves an agent.</summary>
    public enum Drive : uint
    {
        /// <summary><see cref="World.Step"/>, a tile at a time.</summary>
        Stepped = BP_DRIVE_STEPPED,
        /// <summary>The game, with <see cref="World.SetPosition"/> or <see cref="World.Advance"/>.</summary>
        Host = BP_DRIVE_HOST,
    }

    /// <summary>How an agent turns truth into belief. It always notices a gate that it bumps into.</summary>
    public readonly struct Perception
    {
        /// <summary>Only what the game shows it with <see cref="World.Perceive"/>.</summary>
        public static readonly Perception Host = new(BP_PERCEPTION_HOST);

        /// <summary>Everything, always: it plans under the truth, like any other pathfinder's agent.</summary>
        public static readonly Perception Omniscient = new(BP_PERCEPTION_OMNISCIENT);

        internal readonly uint Sort, Radius;
        internal readonly float Range;

        internal Perception(uint sort, float range = 0, uint radius = 1) => (Sort, Range, Radius) = (sort, range, radius);

        /// <summary>All that is in line of sight within this many tiles.</summary>
        public static Perception Sight(float range) => new(BP_PERCEPTION_SIGHT, range);

        /// <summary>All within this many regions, through open borders. 1 is its own region.</summary>
        public static Perception Regions(int radius) => new(BP_PERCEPTION_REGIONS, radius: radius.Unsigned(nameof(radius)));
    }

    /// <summary>An agent, for <see cref="World.AddAgent"/>. An option that is left null keeps the library's default.</summary>
    public sealed class AgentDef
    {
        /// <summary>The <see cref="Memory"/> of an agent that never forgets.</summary>
        public const long Unlimited = long.MaxValue;

        /// <summary>An agent on tile <paramref name="at"/>, with every default.</summary>
        public AgentDef(Tile at) => At = at;

        /// <summary>How it perceives. By default it sees 8 tiles.</summary>
        public Perception? Perception { get; set; }
        /// <summary>The keys that it holds.</summary>
        public uint[] Keys { get; set; } = Array.Empty<uint>();
        /// <summary>Its tile: the top left one, if it is large.</summary>
        public Tile At { get; set; }
        /// <summary>Who moves it.</summary>
        public Drive Drive { get; set; }
        /// <summary>The width of its cone of sight, in degrees. 360 by default.</summary>
        public float? ViewAngle { get; set; }
        /// <summary>Where it looks, with y growing downwards. East by default.</summary>
        public Vector2? Facing { get; set; }
        /// <summary>The belief set that it shares with its team. By default it gets one of its own.</summary>
        public BeliefsId Beliefs { get; set; }
        /// <summary>
        /// How long it trusts that a gate is shut. When a plan fails, older beliefs are dropped, and with no way left it waits this
        /// long before it goes to look again. It is by the world's clock, or <see cref="Unlimited"/>. 600 ticks by default, whatever the clock.
        /// </summary>
        public long? Memory { get; set; }
        /// <summary>If plans still fail, its memory shrinks down to this.</summary>
        public long? MinMemory { get; set; }
        /// <summary>Whether old beliefs are dropped before every plan, not only after one fails.</summary>
        public bool ForgetsEarly { get; set; }
        /// <summary>
        /// If above 0, it gives up for good rather than let gates force more plans than this for one order. By default it is 0:
        /// the agent gives up only when the same gates keep stopping it, and tries again later.
        /// </summary>
        public int? MaxPlans { get; set; }
        /// <summary>Fast or exact plans.</summary>
        public Mode Mode { get; set; }
        /// <summary>How it moves.</summary>
        public ClassId Class { get; set; }
        /// <summary>Its tastes.</summary>
        public ProfileId Profile { get; set; }
        /// <summary>How it feels about gates that it knows nothing of.</summary>
        public Disposition Disposition { get; set; }
        /// <summary>What the disposition adds for a gate, in tiles. 10 by default.</summary>
        public float? Surcharge { get; set; }
        /// <summary>Whether others remember where they saw it. Being chased or fled from sets this.</summary>
        public bool Watched { get; set; }
        /// <summary>Whether it waits for <see cref="World.Resume"/> before it opens a door or takes a link.</summary>
        public bool WaitsAtGates { get; set; }
        /// <summary>For a stepped agent: steps a tick, from 0 to 1, which is the default.</summary>
        public float? Pace { get; set; }
        /// <summary>For <see cref="World.Advance"/>: tiles for each unit of time. 4 by default.</summary>
        public float? Speed { get; set; }
        /// <summary>For an agent that the game moves: how near it must come to a waypoint, in tiles. 0.25 by default.</summary>
        public float? ArrivalRadius { get; set; }
        /// <summary>For an agent that the game moves: how far off its path it plans again, in tiles. 2 by default.</summary>
        public float? StrayDistance { get; set; }
        /// <summary>Whether it takes up its tiles, so that other solid agents must go round or wait.</summary>
        public bool Solid { get; set; }
        /// <summary>For a solid agent: whether it stands its ground while idle, rather than giving way.</summary>
        public bool Holds { get; set; }
        /// <summary>For a solid agent: for how many ticks others may hold it up before it says so. 100 by default.</summary>
        public int? Patience { get; set; }
        /// <summary>The game's own 64 bits, which events return and saves keep.</summary>
        public ulong UserData { get; set; }

        internal static AgentDef From(in bp_agent_def def, uint[] keys) => new(def.at.Tile())
        {
            Perception = new(def.perception, def.sight, def.radius),
            Keys = keys,
            Drive = (Drive)def.drive,
            ViewAngle = def.view_angle,
            Facing = def.facing.Vector(),
            Beliefs = new(def.beliefs),
            Memory = def.memory == BP_DEFAULT_MEMORY ? null : def.memory.Limit() ?? Unlimited,
            MinMemory = def.min_memory.Limit(),
            ForgetsEarly = def.forgets_early != 0,
            MaxPlans = (int)Math.Min(def.max_plans, int.MaxValue),
            Mode = (Mode)def.mode,
            Class = new(def.class_id),
            Profile = new(def.profile),
            Disposition = (Disposition)def.disposition,
            Surcharge = def.surcharge,
            Watched = def.watched != 0,
            WaitsAtGates = def.waits_at_gates != 0,
            Pace = def.pace,
            Speed = def.speed,
            ArrivalRadius = def.arrival_radius,
            StrayDistance = def.stray_distance,
            Solid = def.solid != 0,
            Holds = def.holds != 0,
            Patience = (int)Math.Min(def.patience, int.MaxValue),
            UserData = def.user_data,
        };

        internal unsafe bp_agent_def Raw(Pins pins)
        {
            bp_agent_def def;
            NativeObject.Ensure(bp_agent_def_init(&def, (uint)sizeof(bp_agent_def)));
            if (Perception is { } senses)
                (def.perception, def.sight, def.radius) = (senses.Sort, senses.Range, senses.Radius);
            def.keys = pins.Add(Keys);
            def.key_count = (uint)Keys.Length;
            def.at = At.Raw();
            def.drive = (uint)Drive;
            def.view_angle = ViewAngle ?? def.view_angle;
            def.facing = Facing?.Raw() ?? def.facing;
            def.beliefs = Beliefs.Bits;
            def.memory = Memory == Unlimited ? BP_UNLIMITED : Memory?.Unsigned(nameof(Memory)) ?? def.memory;
            def.min_memory = MinMemory.OrUnlimited(nameof(MinMemory));
            def.forgets_early = ForgetsEarly.Raw();
            def.max_plans = MaxPlans?.Unsigned(nameof(MaxPlans)) ?? def.max_plans;
            def.mode = (uint)Mode;
            def.class_id = Class.Bits;
            def.profile = Profile.Bits;
            def.disposition = (uint)Disposition;
            def.surcharge = Surcharge ?? def.surcharge;
            def.watched = Watched.Raw();
            def.waits_at_gates = WaitsAtGates.Raw();
            def.pace = Pace ?? def.pace;
            def.speed = Speed ?? def.speed;
            def.arrival_radius = ArrivalRadius ?? def.arrival_radius;
            def.stray_distance = StrayDistance ?? def.stray_distance;
            def.solid = Solid.Raw();
            def.holds = Holds.Raw();
            def.patience = Patience?.Unsigned(nameof(Patience)) ?? def.patience;
            def.user_data = UserData;
            return def;
        }
    }
}
