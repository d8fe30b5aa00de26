#nullable enable
using System;
using System.Runtime.InteropServices;
using Beliefpath.Interop;
using static Beliefpath.Interop.Native;

namespace Beliefpath
{
    /// <summary>How far a plan gets.</summary>
    public enum PlanStatus : uint
    {
        /// <summary>It reaches the goal.</summary>
        Complete = BP_PLAN_COMPLETE,
        /// <summary>It goes as near to the goal as there is a way.</summary>
        Partial = BP_PLAN_PARTIAL,
        /// <summary>There is no path.</summary>
        Unreachable = BP_PLAN_UNREACHABLE,
    }

    /// <summary>Why a plan does not reach its goal.</summary>
    public enum Reason : uint
    {
        /// <summary>It does reach it.</summary>
        None = BP_REASON_NONE,
        /// <summary>The character cannot stand on the goal.</summary>
        GoalBlocked = BP_REASON_GOAL_BLOCKED,
        /// <summary>No way leads there, as far as the character knows.</summary>
        NoWay = BP_REASON_NO_WAY,
        /// <summary>The character is too deep inside a wall or an obstacle to get out.</summary>
        WalledIn = BP_REASON_WALLED_IN,
    }

    /// <summary>A path as a list of tiles, or the news that there is none. Reuse one, and a query makes no garbage.</summary>
    public sealed class Plan : Results<Tile>
    {
        internal bp_plan Raw = new() { status = BP_PLAN_UNREACHABLE, cost = double.PositiveInfinity };

        /// <summary>An empty plan. A path of more than <paramref name="capacity"/> tiles is searched twice, the first time that one comes.</summary>
        public Plan(int capacity = 1024) : base(capacity) { }

        /// <summary>How far it gets.</summary>
        public PlanStatus Status => (PlanStatus)Raw.status;
        /// <summary>Why it does not reach its goal.</summary>
        public Reason Reason => (Reason)Raw.reason;
        /// <summary>The cost of its steps at the character's own prices, in tiles. Infinity if there is no path.</summary>
        public double Cost => Raw.cost;
        /// <summary>How many nodes the search expanded. Budgets count these.</summary>
        public long Expansions => (long)Raw.expansions;
        /// <summary>How many of them were nodes of the gate graph.</summary>
        public long GateExpansions => (long)Raw.gate_expansions;
        /// <summary>The longest that the search's open list grew.</summary>
        public int PeakOpen => (int)Raw.peak_open;
    }

    /// <summary>The gates on the way, without the tiles in between: for a game that walks each leg itself.</summary>
    public sealed class Route : Results<Crossing>
    {
        internal bp_route Raw = new() { status = BP_PLAN_UNREACHABLE, cost = double.PositiveInfinity };

        /// <summary>How far it gets.</summary>
        public PlanStatus Status => (PlanStatus)Raw.status;
        /// <summary>The cost through its crossings. Infinity if there is no way.</summary>
        public double Cost => Raw.cost;
        /// <summary>Where it ends: at its start if there is no way.</summary>
        public Tile End => Raw.end.Tile();
    }

    /// <summary>Where a route passes a gate.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Crossing
    {
        readonly bp_crossing raw;

        /// <summary>The border, the door or the link.</summary>
        public GateId Gate => new(raw.gate);
        /// <summary>The tile before it.</summary>
        public Tile From => raw.from.Tile();
        /// <summary>The tile after it.</summary>
        public Tile To => raw.to.Tile();
    }

    /// <summary>A tile in range.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Reached
    {
        readonly bp_reached raw;

        /// <summary>The tile.</summary>
        public Tile Tile => raw.tile.Tile();
        /// <summary>The cost of reaching it.</summary>
        public double Cost => raw.cost;
    }

    /// <summary>A search that is advanced by a budget at a time. Disposing of it cancels it.</summary>
    public sealed unsafe class Search : NativeObject
    {
        readonly World world;

        internal Search(World world, ulong id) : base(id, bp_search_destroy) => this.world = world;

        /// <summary>
        /// Goes on for at most <paramref name="budget"/> expansions, and returns whether the answer is ready. If what
        /// the search knows has changed meanwhile, it starts again.
        /// </summary>
        public bool Advance(int budget)
        {
            uint done;
            _ = world.Handle;
            Check(bp_search_advance(Handle, budget.Unsigned(nameof(budget)), &done));
            GC.KeepAlive(world);
            return done != 0;
        }

        /// <summary>The answer, once <see cref="Advance"/> has returned true.</summary>
        public Plan Plan(Plan? into = null)
        {
            into ??= new();
            uint count;
            int code;
            do
            {
                fixed (bp_plan* plan = &into.Raw)
                fixed (Tile* tiles = into.Items)
                    code = bp_search_get_plan(Handle, plan, (bp_tile*)tiles, into.Capacity, &count);
            }
            while (Refill(into, code, count));
            return into;
        }
    }

    /// <summary>One move of a real-time search.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct LearnedMove
    {
        readonly bp_learned_move raw;

        /// <summary>Moving, arrived or unreachable.</summary>
        public Status Status => (Status)raw.status;
        /// <summary>The tile to move to.</summary>
        public Tile To => raw.to.Tile();
        /// <summary>What the move costs.</summary>
        public double Cost => raw.cost;
        /// <summary>How many tiles were expanded: at most the lookahead.</summary>
        public int Expansions => (int)raw.expansions;
        /// <summary>How many learned values rose.</summary>
        public int Updates => (int)raw.updates;
    }

    /// <summary>One walk from a start to a goal by real-time search.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Trial
    {
        readonly bp_learned_trial raw;

        /// <summary>Arrived or unreachable, or given up if it needs more learned values than a world may hold.</summary>
        public Status Status => (Status)raw.status;
        /// <summary>All that was walked.</summary>
        public double Cost => raw.cost;
        /// <summary>The number of moves.</summary>
        public long Moves => (long)raw.moves;
        /// <summary>How many learned values rose. At 0 the trials have converged.</summary>
        public long Updates => (long)raw.updates;
        /// <summary>The most tiles that one move expanded.</summary>
        public int MaxExpansions => (int)raw.max_expansions;
    }
}
