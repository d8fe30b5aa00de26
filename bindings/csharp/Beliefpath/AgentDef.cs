#nullable enable
using Beliefpath.Interop;
using static Beliefpath.Interop.Native;

namespace Beliefpath
{
    /// <summary>How an agent turns truth into belief. It always notices a gate that it bumps into.</summary>
    public readonly struct Perception
    {
        /// <summary>Only what the game shows it with <see cref="WorldBase.Perceive"/>.</summary>
        public static readonly Perception Host = new(BP_PERCEPTION_HOST);

        /// <summary>Everything, always: it plans under the truth, like any other pathfinder's agent.</summary>
        public static readonly Perception Omniscient = new(BP_PERCEPTION_OMNISCIENT);

        internal readonly uint Kind, Radius;
        internal readonly float Range;

        internal Perception(uint kind, float range = 0, uint radius = 1) => (Kind, Range, Radius) = (kind, range, radius);

        /// <summary>All that is in line of sight within this range.</summary>
        public static Perception Sight(float range) => new(BP_PERCEPTION_SIGHT, range);

        /// <summary>All within this many regions, through open borders. 1 is its own region.</summary>
        public static Perception Regions(int radius) => new(BP_PERCEPTION_REGIONS, radius: radius.Unsigned(nameof(radius)));
    }

    // <twin Types.cs>
    public sealed partial class AgentDef
    {
        /// <summary>The <see cref="Memory"/> of an agent that never forgets.</summary>
        public const long Unlimited = long.MaxValue;

        /// <summary>An agent at <paramref name="at"/>, with every default.</summary>
        public AgentDef(Tile at) => At = at;

        /// <summary>How it perceives. By default it sees as far as 8.</summary>
        public Perception? Perception { get; set; }
        /// <summary>
        /// How long it trusts that a gate is shut. When a plan fails, older beliefs are dropped, and with no way left it waits this
        /// long before it goes to look again. It is by the world's clock, or <see cref="Unlimited"/>. 600 ticks by default, whatever the clock.
        /// </summary>
        public long? Memory { get; set; }

        internal static AgentDef From(in bp_agent_def raw, uint[] keys)
        {
            var def = new AgentDef(default) { Perception = new(raw.perception, raw.sight, raw.radius), Keys = keys };
            def.Memory = raw.memory == BP_DEFAULT_MEMORY ? null : raw.memory.Limit() ?? Unlimited;
            def.CopyFrom(raw);
            return def;
        }

        unsafe partial void Finish(ref bp_agent_def def, Pins pins)
        {
            if (Perception is { } senses)
                (def.perception, def.sight, def.radius) = (senses.Kind, senses.Range, senses.Radius);
            def.memory = Memory == Unlimited ? BP_UNLIMITED : Memory?.Unsigned(nameof(Memory)) ?? def.memory;
        }
    }
    // </twin>
}
