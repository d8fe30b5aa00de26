// The handles, enums, infos and defs of schema/. The other files add what is written by hand.
#nullable enable
using System;
using System.Numerics;
using System.Runtime.InteropServices;
using Beliefpath.Interop;
using static Beliefpath.Interop.Native;

namespace Beliefpath
{
    // <generated csharp.types>
    /// <summary>A door, an obstacle, a link or a border: anything that is open or closed. The default value names none.</summary>
    public readonly struct GateId : IEquatable<GateId>
    {
        /// <summary>The handle as a number to store.</summary>
        public readonly ulong Bits;
        /// <summary>The handle that <paramref name="bits"/> stands for.</summary>
        public GateId(ulong bits) => Bits = bits;
        /// <summary>Whether it names nothing.</summary>
        public bool IsNull => Bits == 0;
        /// <summary>Whether two handles are the same.</summary>
        public static bool operator ==(GateId left, GateId right) => left.Bits == right.Bits;
        /// <summary>Whether two handles differ.</summary>
        public static bool operator !=(GateId left, GateId right) => left.Bits != right.Bits;
        /// <inheritdoc/>
        public bool Equals(GateId other) => this == other;
        /// <inheritdoc/>
        public override bool Equals(object? other) => other is GateId id && this == id;
        /// <inheritdoc/>
        public override int GetHashCode() => Bits.GetHashCode();
        /// <inheritdoc/>
        public override string ToString() => "GateId(" + Bits.ToString("x") + ")";
    }

    /// <summary>A character that a world keeps. The default value names none.</summary>
    public readonly struct AgentId : IEquatable<AgentId>
    {
        /// <summary>The handle as a number to store.</summary>
        public readonly ulong Bits;
        /// <summary>The handle that <paramref name="bits"/> stands for.</summary>
        public AgentId(ulong bits) => Bits = bits;
        /// <summary>Whether it names nothing.</summary>
        public bool IsNull => Bits == 0;
        /// <summary>Whether two handles are the same.</summary>
        public static bool operator ==(AgentId left, AgentId right) => left.Bits == right.Bits;
        /// <summary>Whether two handles differ.</summary>
        public static bool operator !=(AgentId left, AgentId right) => left.Bits != right.Bits;
        /// <inheritdoc/>
        public bool Equals(AgentId other) => this == other;
        /// <inheritdoc/>
        public override bool Equals(object? other) => other is AgentId id && this == id;
        /// <inheritdoc/>
        public override int GetHashCode() => Bits.GetHashCode();
        /// <inheritdoc/>
        public override string ToString() => "AgentId(" + Bits.ToString("x") + ")";
    }

    /// <summary>A set of beliefs: one character's, or a team's. The default value names none.</summary>
    public readonly struct BeliefsId : IEquatable<BeliefsId>
    {
        /// <summary>The handle as a number to store.</summary>
        public readonly ulong Bits;
        /// <summary>The handle that <paramref name="bits"/> stands for.</summary>
        public BeliefsId(ulong bits) => Bits = bits;
        /// <summary>Whether it names nothing.</summary>
        public bool IsNull => Bits == 0;
        /// <summary>Whether two handles are the same.</summary>
        public static bool operator ==(BeliefsId left, BeliefsId right) => left.Bits == right.Bits;
        /// <summary>Whether two handles differ.</summary>
        public static bool operator !=(BeliefsId left, BeliefsId right) => left.Bits != right.Bits;
        /// <inheritdoc/>
        public bool Equals(BeliefsId other) => this == other;
        /// <inheritdoc/>
        public override bool Equals(object? other) => other is BeliefsId id && this == id;
        /// <inheritdoc/>
        public override int GetHashCode() => Bits.GetHashCode();
        /// <inheritdoc/>
        public override string ToString() => "BeliefsId(" + Bits.ToString("x") + ")";
    }

    /// <summary>A way of moving: a size, and a price or a ban for each kind of tile and link. The default value names none.</summary>
    public readonly struct ClassId : IEquatable<ClassId>
    {
        /// <summary>The handle as a number to store.</summary>
        public readonly ulong Bits;
        /// <summary>The handle that <paramref name="bits"/> stands for.</summary>
        public ClassId(ulong bits) => Bits = bits;
        /// <summary>Whether it names nothing.</summary>
        public bool IsNull => Bits == 0;
        /// <summary>Whether two handles are the same.</summary>
        public static bool operator ==(ClassId left, ClassId right) => left.Bits == right.Bits;
        /// <summary>Whether two handles differ.</summary>
        public static bool operator !=(ClassId left, ClassId right) => left.Bits != right.Bits;
        /// <inheritdoc/>
        public bool Equals(ClassId other) => this == other;
        /// <inheritdoc/>
        public override bool Equals(object? other) => other is ClassId id && this == id;
        /// <inheritdoc/>
        public override int GetHashCode() => Bits.GetHashCode();
        /// <inheritdoc/>
        public override string ToString() => "ClassId(" + Bits.ToString("x") + ")";
    }

    /// <summary>A smart object. The default value names none.</summary>
    public readonly struct ObjectId : IEquatable<ObjectId>
    {
        /// <summary>The handle as a number to store.</summary>
        public readonly ulong Bits;
        /// <summary>The handle that <paramref name="bits"/> stands for.</summary>
        public ObjectId(ulong bits) => Bits = bits;
        /// <summary>Whether it names nothing.</summary>
        public bool IsNull => Bits == 0;
        /// <summary>Whether two handles are the same.</summary>
        public static bool operator ==(ObjectId left, ObjectId right) => left.Bits == right.Bits;
        /// <summary>Whether two handles differ.</summary>
        public static bool operator !=(ObjectId left, ObjectId right) => left.Bits != right.Bits;
        /// <inheritdoc/>
        public bool Equals(ObjectId other) => this == other;
        /// <inheritdoc/>
        public override bool Equals(object? other) => other is ObjectId id && this == id;
        /// <inheritdoc/>
        public override int GetHashCode() => Bits.GetHashCode();
        /// <inheritdoc/>
        public override string ToString() => "ObjectId(" + Bits.ToString("x") + ")";
    }

    /// <summary>A character's tastes. The default value names none.</summary>
    public readonly struct ProfileId : IEquatable<ProfileId>
    {
        /// <summary>The handle as a number to store.</summary>
        public readonly ulong Bits;
        /// <summary>The handle that <paramref name="bits"/> stands for.</summary>
        public ProfileId(ulong bits) => Bits = bits;
        /// <summary>Whether it names nothing.</summary>
        public bool IsNull => Bits == 0;
        /// <summary>Whether two handles are the same.</summary>
        public static bool operator ==(ProfileId left, ProfileId right) => left.Bits == right.Bits;
        /// <summary>Whether two handles differ.</summary>
        public static bool operator !=(ProfileId left, ProfileId right) => left.Bits != right.Bits;
        /// <inheritdoc/>
        public bool Equals(ProfileId other) => this == other;
        /// <inheritdoc/>
        public override bool Equals(object? other) => other is ProfileId id && this == id;
        /// <inheritdoc/>
        public override int GetHashCode() => Bits.GetHashCode();
        /// <inheritdoc/>
        public override string ToString() => "ProfileId(" + Bits.ToString("x") + ")";
    }

    /// <summary>A part of a mesh with a price or a kind of its own. The default value names none.</summary>
    public readonly struct AreaId : IEquatable<AreaId>
    {
        /// <summary>The handle as a number to store.</summary>
        public readonly ulong Bits;
        /// <summary>The handle that <paramref name="bits"/> stands for.</summary>
        public AreaId(ulong bits) => Bits = bits;
        /// <summary>Whether it names nothing.</summary>
        public bool IsNull => Bits == 0;
        /// <summary>Whether two handles are the same.</summary>
        public static bool operator ==(AreaId left, AreaId right) => left.Bits == right.Bits;
        /// <summary>Whether two handles differ.</summary>
        public static bool operator !=(AreaId left, AreaId right) => left.Bits != right.Bits;
        /// <inheritdoc/>
        public bool Equals(AreaId other) => this == other;
        /// <inheritdoc/>
        public override bool Equals(object? other) => other is AreaId id && this == id;
        /// <inheritdoc/>
        public override int GetHashCode() => Bits.GetHashCode();
        /// <inheritdoc/>
        public override string ToString() => "AreaId(" + Bits.ToString("x") + ")";
    }

    /// <summary>Who moves an agent.</summary>
    public enum Drive : uint
    {
        /// <summary><c>World.Step</c>, a tick at a time.</summary>
        Stepped = BP_DRIVE_STEPPED,
        /// <summary>The host, with <c>World.SetPosition</c> or <c>World.Advance</c>.</summary>
        Host = BP_DRIVE_HOST,
    }

    /// <summary>How an agent's order stands.</summary>
    public enum Status : uint
    {
        /// <summary>It has no order, or nobody to flee from yet.</summary>
        Idle = BP_STATUS_IDLE,
        /// <summary>It is under way, or about to plan.</summary>
        Moving = BP_STATUS_MOVING,
        /// <summary>It has reached its goal, its quarry, or safety.</summary>
        Arrived = BP_STATUS_ARRIVED,
        /// <summary>It has stopped as near as it could get.</summary>
        Partial = BP_STATUS_PARTIAL,
        /// <summary>It knows no way. It sets off again when it learns that a gate is open, and goes to look after a wait as long as its memory, which doubles each time.</summary>
        Unreachable = BP_STATUS_UNREACHABLE,
        /// <summary>The same gates keep stopping it, and it tries again after a wait. Or it has used up its <c>MaxPlans</c>, which is final.</summary>
        GaveUp = BP_STATUS_GAVE_UP,
        /// <summary>Other units, or the host's physics, have held it up past its patience. It keeps trying, and is moving again once it gets further.</summary>
        Blocked = BP_STATUS_BLOCKED,
        /// <summary>It is fleeing, and has no way out.</summary>
        Cornered = BP_STATUS_CORNERED,
        /// <summary>It is chasing, and the quarry is not where it was last seen. Any search is over.</summary>
        Lost = BP_STATUS_LOST,
        /// <summary>It has lost its quarry's trail, and is under way to where that may be by now.</summary>
        Searching = BP_STATUS_SEARCHING,
    }

    /// <summary>What an event tells. Later versions may add more, so pass over others.</summary>
    public enum EventKind : uint
    {
        /// <summary>The agent has a new path.</summary>
        Planned = BP_EVENT_PLANNED,
        /// <summary>It perceived that <c>Gate</c>, on its way, is shut.</summary>
        Surprised = BP_EVENT_SURPRISED,
        /// <summary>It dropped old beliefs, since they left it no way.</summary>
        Forgot = BP_EVENT_FORGOT,
        /// <summary>It has reached its goal.</summary>
        Arrived = BP_EVENT_ARRIVED,
        /// <summary>It knows no way to its goal.</summary>
        Unreachable = BP_EVENT_UNREACHABLE,
        /// <summary>The same gates keep stopping it, or it has used up its <c>MaxPlans</c>.</summary>
        GaveUp = BP_EVENT_GAVE_UP,
        /// <summary>It has stopped as near to its goal as it could get.</summary>
        Partial = BP_EVENT_PARTIAL,
        /// <summary>Other units, or the host's physics, have held it up past its patience.</summary>
        Blocked = BP_EVENT_BLOCKED,
        /// <summary>It is fleeing, and has no way out.</summary>
        Cornered = BP_EVENT_CORNERED,
        /// <summary>Its quarry is not where it was last seen.</summary>
        Lost = BP_EVENT_LOST,
        /// <summary>It opened the door <c>Gate</c>.</summary>
        Opened = BP_EVENT_OPENED,
        /// <summary>It waits at <c>Gate</c> for <c>World.Resume</c>.</summary>
        Waiting = BP_EVENT_WAITING,
        /// <summary>It picked up <c>Key</c>.</summary>
        PickedUp = BP_EVENT_PICKED_UP,
        /// <summary>The agent <c>Other</c>, which is watched and neither of its team nor of its side, has come into its view.</summary>
        Spotted = BP_EVENT_SPOTTED,
        /// <summary>The agent <c>Other</c>, which it had spotted, has left its view. It was last seen at <c>Place</c>.</summary>
        LostSight = BP_EVENT_LOST_SIGHT,
        /// <summary>It heard a noise from <c>Place</c>, made by <c>Other</c> if the noise names anyone.</summary>
        Heard = BP_EVENT_HEARD,
        /// <summary>It tried the door <c>Gate</c>, and found it locked.</summary>
        FoundLocked = BP_EVENT_FOUND_LOCKED,
        /// <summary>It has lost the trail of <c>Other</c> at <c>Place</c>, and begins to search.</summary>
        Searching = BP_EVENT_SEARCHING,
        /// <summary>It has come to the stop of its patrol at <c>Place</c>.</summary>
        Visited = BP_EVENT_VISITED,
        /// <summary>It passes over the stop of its patrol at <c>Place</c>, which it cannot reach.</summary>
        Skipped = BP_EVENT_SKIPPED,
    }

    /// <summary>How a belief was come by.</summary>
    public enum Source : uint
    {
        /// <summary>The character, or one of its team, perceived it.</summary>
        Seen = BP_SOURCE_SEEN,
        /// <summary>An agent passed it on.</summary>
        Told = BP_SOURCE_TOLD,
        /// <summary>The host planted it, or passed it on from a belief set.</summary>
        Planted = BP_SOURCE_PLANTED,
        /// <summary>The character, or one of its team, heard a noise that named who made it.</summary>
        Heard = BP_SOURCE_HEARD,
    }

    /// <summary>What a character has wrong, or what rightly leaves it no way.</summary>
    public enum Mistake : uint
    {
        /// <summary>It takes a gate on its path to be open, and it is shut.</summary>
        ThinksOpen = BP_MISTAKE_THINKS_OPEN,
        /// <summary>It takes a gate on the true path to be shut, and it is open or gone.</summary>
        ThinksClosed = BP_MISTAKE_THINKS_CLOSED,
        /// <summary>It takes a hidden object or its quarry to be on the tile <c>At</c>, and it is not.</summary>
        ThinksAt = BP_MISTAKE_THINKS_AT,
        /// <summary>It does not know of a hidden object.</summary>
        Unaware = BP_MISTAKE_UNAWARE,
        /// <summary>No mistake: it has no way because of this gate, which is truly shut.</summary>
        KnowsShut = BP_MISTAKE_KNOWS_SHUT,
        /// <summary>It has not seen the tile <c>At</c>, which is not the plain floor that it assumes.</summary>
        Unexplored = BP_MISTAKE_UNEXPLORED,
        /// <summary>The tile <c>At</c> has changed since it last knew of it.</summary>
        Outdated = BP_MISTAKE_OUTDATED,
        /// <summary>It takes a door on its path to open, and that is locked.</summary>
        ThinksUnlocked = BP_MISTAKE_THINKS_UNLOCKED,
        /// <summary>It takes a door on the true path to be locked, and it is not.</summary>
        ThinksLocked = BP_MISTAKE_THINKS_LOCKED,
        /// <summary>It searches for its quarry on the tile <c>At</c>, where that is not.</summary>
        Suspects = BP_MISTAKE_SUSPECTS,
    }

    /// <summary>How much a belief set sees of a tile.</summary>
    public enum Fog : uint
    {
        /// <summary>It has never seen it.</summary>
        Unexplored = BP_FOG_UNEXPLORED,
        /// <summary>It remembers it.</summary>
        Explored = BP_FOG_EXPLORED,
        /// <summary>One of its agents perceives it now.</summary>
        InView = BP_FOG_IN_VIEW,
    }

    /// <summary>The geometry of a shape.</summary>
    public enum Figure : uint
    {
        /// <summary>The rectangle of tiles from <c>From</c> to <c>To</c>, both included.</summary>
        Tiles = BP_FIGURE_TILES,
        /// <summary>A line from the centre of <c>From</c> to the centre of <c>To</c>.</summary>
        Line = BP_FIGURE_LINE,
        /// <summary>The side that the neighbouring tiles <c>From</c> and <c>To</c> share.</summary>
        Edge = BP_FIGURE_EDGE,
        /// <summary>A mark on the tile <c>From</c>.</summary>
        Dot = BP_FIGURE_DOT,
        /// <summary>On a mesh: the triangle of <c>From</c>, <c>To</c> and <c>Third</c>.</summary>
        Triangle = BP_FIGURE_TRIANGLE,
    }

    /// <summary>What a shape stands for. Later versions may add more, so pass over others.</summary>
    public enum Tag : uint
    {
        /// <summary>Part of the region whose number is <c>Id</c>.</summary>
        Region = BP_TAG_REGION,
        /// <summary>Walls.</summary>
        Wall = BP_TAG_WALL,
        /// <summary>Floor of a price, <c>Value</c>, other than 1, or of a kind, <c>Id</c>, other than plain.</summary>
        Ground = BP_TAG_GROUND,
        /// <summary>A tile whose price a profile changes by <c>Value</c>.</summary>
        Influence = BP_TAG_INFLUENCE,
        /// <summary>An edge of the gate graph.</summary>
        Graph = BP_TAG_GRAPH,
        /// <summary>The gate <c>Id</c> is open, and taken to be.</summary>
        Open = BP_TAG_OPEN,
        /// <summary>The gate <c>Id</c> is closed, and taken to be.</summary>
        Closed = BP_TAG_CLOSED,
        /// <summary>The gate <c>Id</c> is closed, but the character takes it to be open.</summary>
        ThinksOpen = BP_TAG_THINKS_OPEN,
        /// <summary>The gate <c>Id</c> is open or gone, but the character takes it to be closed.</summary>
        ThinksClosed = BP_TAG_THINKS_CLOSED,
        /// <summary>The key whose number is <c>Id</c>.</summary>
        Key = BP_TAG_KEY,
        /// <summary>The object <c>Id</c>.</summary>
        Object = BP_TAG_OBJECT,
        /// <summary>Where the character last saw the object or agent <c>Id</c>.</summary>
        LastSeen = BP_TAG_LAST_SEEN,
        /// <summary>A stretch between two crossings of agent <c>Id</c>'s route.</summary>
        Route = BP_TAG_ROUTE,
        /// <summary>A stretch of the path that agent <c>Id</c> has left.</summary>
        Path = BP_TAG_PATH,
        /// <summary>The agent <c>Id</c>.</summary>
        Agent = BP_TAG_AGENT,
        /// <summary>A fence. <c>Value</c> is 1 if it is transparent.</summary>
        Fence = BP_TAG_FENCE,
        /// <summary>Tiles that the agent <c>Id</c> has in sight.</summary>
        Sight = BP_TAG_SIGHT,
        /// <summary>On a mesh: a triangle of the polygon whose number is <c>Id</c>.</summary>
        Floor = BP_TAG_FLOOR,
        /// <summary>On a mesh: an edge at which it ends.</summary>
        Rim = BP_TAG_RIM,
        /// <summary>On a mesh: part of the priced area <c>Id</c>.</summary>
        Area = BP_TAG_AREA,
        /// <summary>Tiles that the character has not seen.</summary>
        Unexplored = BP_TAG_UNEXPLORED,
        /// <summary>A place where the character thinks that agent <c>Id</c> may be by now. <c>Value</c> is 1 for the likeliest, and less for the others.</summary>
        Likely = BP_TAG_LIKELY,
    }

    /// <summary>Whether a gate can be passed.</summary>
    public enum GateState : uint
    {
        /// <summary>Anyone can pass.</summary>
        Open = BP_STATE_OPEN,
        /// <summary>Nobody can pass, except by opening a door under its rules.</summary>
        Closed = BP_STATE_CLOSED,
    }

    /// <summary>The shape of a gate.</summary>
    public enum GateShape : uint
    {
        /// <summary>A run of portals between two regions.</summary>
        Border = BP_GATE_BORDER,
        /// <summary>A door that is part of the level: everyone knows that it is there.</summary>
        Door = BP_GATE_DOOR,
        /// <summary>A door added during play, such as a crate: only those who have seen it know of it.</summary>
        Obstacle = BP_GATE_OBSTACLE,
        /// <summary>A ladder, a teleporter or a ledge.</summary>
        Link = BP_GATE_LINK,
    }

    /// <summary>Why a call was refused.</summary>
    public enum ErrorKind
    {
        /// <summary>A pointer that the call needs is null, or is not aligned for its type.</summary>
        Pointer = BP_ERROR_POINTER,
        /// <summary>An argument makes no sense, such as a price that is not a positive number.</summary>
        Invalid = BP_ERROR_INVALID,
        /// <summary>A tile or a position lies off the map, or a point off the mesh.</summary>
        OffMap = BP_ERROR_OFF_MAP,
        /// <summary>A handle is null, stale, or of another kind or world.</summary>
        Handle = BP_ERROR_HANDLE,
        /// <summary>The buffer is too small. The count holds the capacity needed, and nothing is lost.</summary>
        BufferTooSmall = BP_ERROR_BUFFER_TOO_SMALL,
        /// <summary>One of the library's limits would be passed.</summary>
        Limit = BP_ERROR_LIMIT,
        /// <summary>A text or a file cannot be read.</summary>
        Format = BP_ERROR_FORMAT,
        /// <summary>A save is damaged, or belongs to another level.</summary>
        Corrupt = BP_ERROR_CORRUPT,
        /// <summary>A save, a def or a binding comes from a newer version of the library.</summary>
        Version = BP_ERROR_VERSION,
        /// <summary>The call does not fit the present state, such as an edit in the middle of a step.</summary>
        State = BP_ERROR_STATE,
        /// <summary>The library met a bug of its own. The world that the call named is now poisoned.</summary>
        Panic = BP_ERROR_PANIC,
        /// <summary>An earlier call on this world met a bug. All that is left to do is to destroy it.</summary>
        Poisoned = BP_ERROR_POISONED,
    }

    /// <summary>How an object's cover fades towards the edge of its area.</summary>
    public enum Falloff : uint
    {
        /// <summary>It is 1 throughout.</summary>
        None = BP_FALLOFF_NONE,
        /// <summary>It is 1 - distance / radius. The host's own weights are left as they are.</summary>
        Linear = BP_FALLOFF_LINEAR,
    }

    /// <summary>How a door's volume sits on a mesh.</summary>
    public enum Fit : uint
    {
        /// <summary>It closes a way from wall to wall.</summary>
        Spans = BP_FIT_SPANS,
        /// <summary>It touches no ground, so it bars nothing.</summary>
        Misses = BP_FIT_MISSES,
        /// <summary>There is ground on both sides of it, but none through it. Bake the mesh with the door open.</summary>
        BakedShut = BP_FIT_BAKED_SHUT,
        /// <summary>The ground leads round one of its ends.</summary>
        LeavesGap = BP_FIT_LEAVES_GAP,
    }

    /// <summary>How hard a search tries.</summary>
    public enum Mode : uint
    {
        /// <summary>Within about 1% of the cheapest path, and much faster.</summary>
        Fast = BP_MODE_FAST,
        /// <summary>A cheapest path.</summary>
        Exact = BP_MODE_EXACT,
    }

    /// <summary>How a character feels about gates that it knows nothing of.</summary>
    public enum Disposition : uint
    {
        /// <summary>It assumes that they are open.</summary>
        Optimist = BP_DISPOSITION_OPTIMIST,
        /// <summary>It pays a surcharge for each, so it keeps to gates that it has seen open.</summary>
        Cautious = BP_DISPOSITION_CAUTIOUS,
        /// <summary>It pays a surcharge for each gate that it knows, so it tries the others.</summary>
        Explorer = BP_DISPOSITION_EXPLORER,
    }

    /// <summary>Which tiles of a path are given.</summary>
    public enum PathForm : uint
    {
        /// <summary>Every tile from the start to the end.</summary>
        Tiles = BP_FORM_TILES,
        /// <summary>The start, every tile at which the path turns or a link or a key lies on it, and the end.</summary>
        Corners = BP_FORM_CORNERS,
        /// <summary>Waypoints at any angle, for a character that moves freely. The line from each tile's centre to the next touches no wall or shut gate, and costs no more than the steps that it replaces.</summary>
        AnyAngle = BP_FORM_ANY_ANGLE,
        /// <summary>None: only the status and the cost are wanted.</summary>
        None = BP_FORM_NONE,
    }

    /// <summary>How far a plan gets.</summary>
    public enum PlanStatus : uint
    {
        /// <summary>To the goal.</summary>
        Complete = BP_PLAN_COMPLETE,
        /// <summary>As near to the goal as there is a way. Only if the query asked for that.</summary>
        Partial = BP_PLAN_PARTIAL,
        /// <summary>Nowhere: there is no way, as far as the character knows.</summary>
        Unreachable = BP_PLAN_UNREACHABLE,
    }

    /// <summary>Why a plan does not reach its goal.</summary>
    public enum Reason : uint
    {
        /// <summary>It does reach it.</summary>
        None = BP_REASON_NONE,
        /// <summary>The character cannot stand on the goal: it is a wall, too narrow, barred or shut.</summary>
        GoalBlocked = BP_REASON_GOAL_BLOCKED,
        /// <summary>No way leads there.</summary>
        NoWay = BP_REASON_NO_WAY,
        /// <summary>The character is too deep inside a wall or an obstacle to get out.</summary>
        WalledIn = BP_REASON_WALLED_IN,
        /// <summary>The start lies farther from the mesh than the snap distance.</summary>
        StartOffMesh = BP_REASON_START_OFF_MESH,
        /// <summary>The goal does.</summary>
        GoalOffMesh = BP_REASON_GOAL_OFF_MESH,
    }

    /// <summary>What an engine's physics finds at a survey's probe.</summary>
    public enum Contact : uint
    {
        /// <summary>Nothing.</summary>
        Clear = BP_CONTACT_CLEAR,
        /// <summary>A collider that overlaps some or all of it.</summary>
        Touched = BP_CONTACT_TOUCHED,
        /// <summary>No collider's surface, but it lies wholly within a hollow one.</summary>
        Inside = BP_CONTACT_INSIDE,
    }

    /// <summary>What a step of the testbed came to. Whatever has ended stays in view until the next step.</summary>
    public enum TestbedStep : uint
    {
        /// <summary>The request goes on.</summary>
        Walking = BP_TESTBED_WALKING,
        /// <summary>The character arrived or gave up, and the run has more requests.</summary>
        RequestEnded = BP_TESTBED_REQUEST_ENDED,
        /// <summary>The run's last request ended, and its results can be read.</summary>
        RunEnded = BP_TESTBED_RUN_ENDED,
        /// <summary>Every run had already ended, so nothing happened.</summary>
        Done = BP_TESTBED_DONE,
    }

    /// <summary>How a world is divided into regions.</summary>
    public enum Partition : uint
    {
        /// <summary>The connected pieces of 32 x 32 squares. The fastest.</summary>
        Sectors = BP_PARTITION_SECTORS,
        /// <summary>The paper's flood fill, which tends to find rooms.</summary>
        FloodFill = BP_PARTITION_FLOOD_FILL,
        /// <summary>Counter-based betweenness, which cuts where many paths pass.</summary>
        Betweenness = BP_PARTITION_BETWEENNESS,
        /// <summary>A designer's own <c>Labels</c>. A label that is not connected is split.</summary>
        Labels = BP_PARTITION_LABELS,
    }

    /// <summary>What stands on an edge.</summary>
    public enum FenceState : uint
    {
        /// <summary>A fence that stops steps and sight, like a thin wall.</summary>
        Opaque = BP_FENCE_OPAQUE,
        /// <summary>A fence that stops steps only, like a railing or a window.</summary>
        Transparent = BP_FENCE_TRANSPARENT,
        /// <summary>No fence.</summary>
        Absent = BP_FENCE_ABSENT,
    }

    /// <summary>How an agent is now.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly partial struct AgentInfo
    {
        readonly bp_agent_info raw;

        /// <summary>Its tile.</summary>
        public Tile At => raw.at.Tile();
        /// <summary>Its centre in the host's coordinates. For a slow stepped agent it lies between two tiles.</summary>
        public Vector2 Position => raw.position.Vector();
        /// <summary>The tile that it last stepped from.</summary>
        public Tile Previous => raw.previous.Tile();
        /// <summary>How far it has come from <c>Previous</c> to <c>At</c>, from 0 to 1, for the host to animate.</summary>
        public float Progress => raw.progress;
        /// <summary>Where it looks, with y growing downwards.</summary>
        public Vector2 Facing => raw.facing.Vector();
        /// <summary>How its order stands.</summary>
        public Status Status => (Status)raw.status;
        /// <summary>All that it has walked, at its own prices.</summary>
        public double Walked => raw.walked;
        /// <summary>What the rest of its path costs, as far as it knows.</summary>
        public double Remaining => raw.remaining;
        /// <summary>Its belief set.</summary>
        public BeliefsId Beliefs => new(raw.beliefs);
        /// <summary>The gate at which it waits for <c>World.Resume</c>.</summary>
        public GateId WaitingAt => new(raw.waiting_at);
        /// <summary>The host's own 64 bits.</summary>
        public ulong UserData => raw.user_data;
        /// <summary>How often it planned, whether or not it found a way or changed its path.</summary>
        public long Plans => (long)raw.effort.plans;
        /// <summary>How many searches that took. Forgetting adds to them.</summary>
        public long Searches => (long)raw.effort.searches;
        /// <summary>Nodes expanded in all.</summary>
        public long Expansions => (long)raw.effort.expansions;
        /// <summary>Nodes expanded in the gate graph.</summary>
        public long GateExpansions => (long)raw.effort.gate_expansions;
        /// <summary>The longest that an open list grew.</summary>
        public long PeakOpen => (long)raw.effort.peak_open;
        /// <summary>How far it moved in the last tick, in the host's coordinates.</summary>
        public Vector2 Velocity => raw.velocity.Vector();
    }

    /// <summary>How an agent is now.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly partial struct MeshAgentInfo
    {
        readonly bp_mesh_agent_info raw;

        /// <summary>Where it stands.</summary>
        public Vector3 At => raw.at.Vector();
        /// <summary>Where the host should show it.</summary>
        public Vector3 Position => raw.position.Vector();
        /// <summary>The point that it last stepped from.</summary>
        public Vector3 Previous => raw.previous.Vector();
        /// <summary>How far it has come from <c>Previous</c> to <c>At</c>, from 0 to 1, for the host to animate.</summary>
        public float Progress => raw.progress;
        /// <summary>Where it looks, as x and z.</summary>
        public Vector2 Facing => raw.facing.Vector();
        /// <summary>How its order stands.</summary>
        public Status Status => (Status)raw.status;
        /// <summary>All that it has walked, at its own prices.</summary>
        public double Walked => raw.walked;
        /// <summary>What the rest of its path costs, as far as it knows.</summary>
        public double Remaining => raw.remaining;
        /// <summary>Its belief set.</summary>
        public BeliefsId Beliefs => new(raw.beliefs);
        /// <summary>The gate at which it waits for <c>World.Resume</c>.</summary>
        public GateId WaitingAt => new(raw.waiting_at);
        /// <summary>The host's own 64 bits.</summary>
        public ulong UserData => raw.user_data;
        /// <summary>How often it planned, whether or not it found a way or changed its path.</summary>
        public long Plans => (long)raw.effort.plans;
        /// <summary>How many searches that took. Forgetting adds to them.</summary>
        public long Searches => (long)raw.effort.searches;
        /// <summary>Nodes expanded in all.</summary>
        public long Expansions => (long)raw.effort.expansions;
        /// <summary>Nodes expanded in the gate graph.</summary>
        public long GateExpansions => (long)raw.effort.gate_expansions;
        /// <summary>The longest that an open list grew.</summary>
        public long PeakOpen => (long)raw.effort.peak_open;
        /// <summary>How far it moved in the last tick, as x and z.</summary>
        public Vector2 Velocity => raw.velocity.Vector();
    }

    /// <summary>Where an agent should head.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly partial struct Waypoint
    {
        readonly bp_waypoint raw;

        /// <summary>The next corner of its path, in the host's coordinates. If it is not <c>Moving</c>, where it is.</summary>
        public Vector2 Position => raw.position.Vector();
        /// <summary>Whether it has a path to walk, and does not wait at a gate.</summary>
        public bool Moving => raw.moving != 0;
    }

    /// <summary>Where an agent should head.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly partial struct MeshWaypoint
    {
        readonly bp_mesh_waypoint raw;

        /// <summary>The next corner of its path. If it is not <c>Moving</c>, where it is.</summary>
        public Vector3 Position => raw.position.Vector();
        /// <summary>Whether it has a path to walk, and does not wait at a gate.</summary>
        public bool Moving => raw.moving != 0;
    }

    /// <summary>Something that happened to an agent.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly partial struct WorldEvent
    {
        readonly bp_event raw;

        /// <summary>What happened.</summary>
        public EventKind Kind => (EventKind)raw.kind;
        /// <summary>The key that it is about.</summary>
        public uint? Key => raw.key == BP_NONE ? null : raw.key;
        /// <summary>In which tick.</summary>
        public long Tick => (long)raw.tick;
        /// <summary>To whom.</summary>
        public AgentId Agent => new(raw.agent);
        /// <summary>The agent's <c>UserData</c>.</summary>
        public ulong AgentData => raw.agent_data;
        /// <summary>The gate that it is about.</summary>
        public GateId Gate => new(raw.gate);
        /// <summary>That gate's <c>UserData</c>, or 0.</summary>
        public ulong GateData => raw.gate_data;
        /// <summary>Where the agent was.</summary>
        public Tile At => raw.at.Tile();
        /// <summary>The other agent that it is about.</summary>
        public AgentId Other => new(raw.other);
        /// <summary>For a noise: how much farther off the agent would still have heard it.</summary>
        public double Loudness => raw.loudness;
        /// <summary>The tile that it is about: a noise's, a stop's, or where <c>Other</c> was seen. Otherwise <c>At</c>.</summary>
        public Tile Place => raw.place.Tile();
    }

    /// <summary>Something that happened to an agent.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly partial struct MeshWorldEvent
    {
        readonly bp_mesh_event raw;

        /// <summary>What happened.</summary>
        public EventKind Kind => (EventKind)raw.kind;
        /// <summary>The key that it is about.</summary>
        public uint? Key => raw.key == BP_NONE ? null : raw.key;
        /// <summary>In which tick.</summary>
        public long Tick => (long)raw.tick;
        /// <summary>To whom.</summary>
        public AgentId Agent => new(raw.agent);
        /// <summary>The agent's <c>UserData</c>.</summary>
        public ulong AgentData => raw.agent_data;
        /// <summary>The gate that it is about.</summary>
        public GateId Gate => new(raw.gate);
        /// <summary>That gate's <c>UserData</c>, or 0.</summary>
        public ulong GateData => raw.gate_data;
        /// <summary>Where the agent was.</summary>
        public Vector3 At => raw.at.Vector();
        /// <summary>The other agent that it is about.</summary>
        public AgentId Other => new(raw.other);
        /// <summary>For a noise: how much farther off the agent would still have heard it.</summary>
        public double Loudness => raw.loudness;
        /// <summary>The point that it is about: a noise's, a stop's, or where <c>Other</c> was seen. Otherwise <c>At</c>.</summary>
        public Vector3 Place => raw.place.Vector();
    }

    /// <summary>What a character believes about one gate.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly partial struct Belief
    {
        readonly bp_belief raw;

        /// <summary>The gate.</summary>
        public GateId Gate => new(raw.gate);
        /// <summary>The state that it believes the gate to be in.</summary>
        public GateState State => (GateState)raw.state;
        /// <summary>How the character came to believe it.</summary>
        public Source Source => (Source)raw.source;
        /// <summary>When the gate was seen so, by the world's clock. An old time may be rounded down.</summary>
        public ulong Time => raw.time;
        /// <summary>Who told it.</summary>
        public AgentId Teller => new(raw.teller);
    }

    /// <summary>Where an agent or a hidden object was last seen.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly partial struct Sighting
    {
        readonly bp_sighting raw;

        /// <summary>When, by the world's clock.</summary>
        public ulong Time => raw.time;
        /// <summary>Its tile.</summary>
        public Tile At => raw.at.Tile();
        /// <summary>Whether a chaser has since found the place empty.</summary>
        public bool Gone => raw.gone != 0;
        /// <summary>Who told it.</summary>
        public AgentId Teller => new(raw.teller);
        /// <summary>How that was learned.</summary>
        public Source Source => (Source)raw.source;
    }

    /// <summary>Where an agent or a hidden object was last seen.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly partial struct MeshSighting
    {
        readonly bp_mesh_sighting raw;

        /// <summary>When, by the world's clock.</summary>
        public ulong Time => raw.time;
        /// <summary>Where it was.</summary>
        public Vector3 At => raw.at.Vector();
        /// <summary>Whether a chaser has since found the place empty.</summary>
        public bool Gone => raw.gone != 0;
        /// <summary>Who told it.</summary>
        public AgentId Teller => new(raw.teller);
        /// <summary>How that was learned.</summary>
        public Source Source => (Source)raw.source;
    }

    /// <summary>A place where a lost quarry may be by now.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly partial struct LikelyPlace
    {
        readonly bp_likely_place raw;

        /// <summary>The tile.</summary>
        public Tile At => raw.at.Tile();
        /// <summary>How likely it is. Those of all places add up to 1.</summary>
        public float Likelihood => raw.likelihood;
    }

    /// <summary>A place where a lost quarry may be by now.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly partial struct MeshLikelyPlace
    {
        readonly bp_mesh_likely_place raw;

        /// <summary>A point that stands for the ground round it.</summary>
        public Vector3 At => raw.at.Vector();
        /// <summary>How likely it is. Those of all places add up to 1.</summary>
        public float Likelihood => raw.likelihood;
    }

    /// <summary>One belief, or want of one, that bends a path.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly partial struct Cause
    {
        readonly bp_cause raw;

        /// <summary>What it is about.</summary>
        public Topic Topic => new(raw.topic);
        /// <summary>What is wrong with it.</summary>
        public Mistake Mistake => (Mistake)raw.mistake;
        /// <summary>Who told it.</summary>
        public AgentId Teller => new(raw.teller);
        /// <summary>Where it wrongly takes something to be.</summary>
        public Tile At => raw.at.Tile();
    }

    /// <summary>One belief, or want of one, that bends a path.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly partial struct MeshCause
    {
        readonly bp_mesh_cause raw;

        /// <summary>What it is about.</summary>
        public Topic Topic => new(raw.topic);
        /// <summary>What is wrong with it.</summary>
        public Mistake Mistake => (Mistake)raw.mistake;
        /// <summary>Who told it.</summary>
        public AgentId Teller => new(raw.teller);
        /// <summary>Where it wrongly takes something to be.</summary>
        public Vector3 At => raw.at.Vector();
    }

    /// <summary>A tile as a belief set remembers it. If it is unexplored, this is what the set assumes.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly partial struct KnownTile
    {
        readonly bp_known_tile raw;

        /// <summary>The tile.</summary>
        public Tile Tile => raw.tile.Tile();
        /// <summary>Whether the set has seen it, and sees it now.</summary>
        public Fog Fog => (Fog)raw.fog;
        /// <summary>What a straight step onto it costs: infinity for a wall.</summary>
        public float Price => raw.price;
        /// <summary>Its kind.</summary>
        public int Kind => raw.kind.Signed();
        /// <summary>Whether it blocks sight.</summary>
        public bool Opaque => raw.opaque != 0;
        /// <summary>What stands on its east side.</summary>
        public FenceState FenceEast => (FenceState)raw.fence_east;
        /// <summary>What stands on its south side.</summary>
        public FenceState FenceSouth => (FenceState)raw.fence_south;
        /// <summary>What stands on its west side.</summary>
        public FenceState FenceWest => (FenceState)raw.fence_west;
        /// <summary>What stands on its north side.</summary>
        public FenceState FenceNorth => (FenceState)raw.fence_north;
    }

    /// <summary>One thing to draw.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly partial struct Shape
    {
        readonly bp_shape raw;

        /// <summary>What it stands for.</summary>
        public Tag Tag => (Tag)raw.tag;
        /// <summary>Its geometry.</summary>
        public Figure Figure => (Figure)raw.figure;
        /// <summary>Its first tile.</summary>
        public Tile From => raw.from.Tile();
        /// <summary>Its last tile.</summary>
        public Tile To => raw.to.Tile();
        /// <summary>A handle's bits or a number, as the tag says.</summary>
        public ulong Id => raw.id;
        /// <summary>A quantity, as the tag says. For a gate, 1 if its state is known and 0 if it is assumed.</summary>
        public float Value => raw.value;
    }

    /// <summary>One thing to draw.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly partial struct MeshShape
    {
        readonly bp_mesh_shape raw;

        /// <summary>What it stands for.</summary>
        public Tag Tag => (Tag)raw.tag;
        /// <summary>Its geometry.</summary>
        public Figure Figure => (Figure)raw.figure;
        /// <summary>Its first point.</summary>
        public Vector3 From => raw.from.Vector();
        /// <summary>Its second point.</summary>
        public Vector3 To => raw.to.Vector();
        /// <summary>A handle's bits or a number, as the tag says.</summary>
        public ulong Id => raw.id;
        /// <summary>A quantity, as the tag says. For a gate, 1 if its state is known and 0 if it is assumed.</summary>
        public float Value => raw.value;
        /// <summary>A triangle's third corner.</summary>
        public Vector3 Third => raw.third.Vector();
    }

    /// <summary>The truth about a gate.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly partial struct GateInfo
    {
        readonly bp_gate_info raw;

        /// <summary>Its shape.</summary>
        public GateShape Shape => (GateShape)raw.shape;
        /// <summary>Whether it is open now.</summary>
        public GateState State => (GateState)raw.state;
        /// <summary>What those who have not seen it assume.</summary>
        public GateState Assumed => (GateState)raw.assumed;
        /// <summary>Whether it is a door that has been removed, which somebody may still believe in.</summary>
        public bool Removed => raw.removed != 0;
        /// <summary>The key that a door needs.</summary>
        public uint? Key => raw.key == BP_NONE ? null : raw.key;
        /// <summary>The host's own 64 bits.</summary>
        public ulong UserData => raw.user_data;
        /// <summary>Whether it lies on edges, as a border does and a door may.</summary>
        public bool OnEdges => raw.on_edges != 0;
        /// <summary>Whether it is a door that has been locked.</summary>
        public bool Locked => raw.locked != 0;
    }

    /// <summary>The truth about a gate.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly partial struct MeshGateInfo
    {
        readonly bp_mesh_gate_info raw;

        /// <summary>Its shape.</summary>
        public GateShape Shape => (GateShape)raw.shape;
        /// <summary>Whether it is open now.</summary>
        public GateState State => (GateState)raw.state;
        /// <summary>What those who have not seen it assume.</summary>
        public GateState Assumed => (GateState)raw.assumed;
        /// <summary>Whether it is a door that has been removed, which somebody may still believe in.</summary>
        public bool Removed => raw.removed != 0;
        /// <summary>The key that a door needs.</summary>
        public uint? Key => raw.key == BP_NONE ? null : raw.key;
        /// <summary>The host's own 64 bits.</summary>
        public ulong UserData => raw.user_data;
        /// <summary>The lowest height of a door or an obstacle: minus infinity if it reaches through every floor.</summary>
        public float Low => raw.low;
        /// <summary>Its highest: infinity if it reaches through every floor.</summary>
        public float High => raw.high;
        /// <summary>Whether it is a door that has been locked.</summary>
        public bool Locked => raw.locked != 0;
    }

    /// <summary>A key that lies on a tile.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly partial struct PlacedKey
    {
        readonly bp_placed_key raw;

        /// <summary>The key.</summary>
        public uint Key => raw.key;
        /// <summary>The tile.</summary>
        public Tile At => raw.at.Tile();
    }

    /// <summary>A key that lies on the mesh.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly partial struct MeshPlacedKey
    {
        readonly bp_mesh_placed_key raw;

        /// <summary>The key.</summary>
        public uint Key => raw.key;
        /// <summary>Where it lies.</summary>
        public Vector3 At => raw.at.Vector();
    }

    /// <summary>The truth about a smart object.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly partial struct ObjectInfo
    {
        readonly bp_object_info raw;

        /// <summary>Its tile.</summary>
        public Tile At => raw.at.Tile();
        /// <summary>The agent that it moves with.</summary>
        public AgentId AttachedTo => new(raw.attached_to);
        /// <summary>The host's own 64 bits.</summary>
        public ulong UserData => raw.user_data;
        /// <summary>Whether it counts only once seen.</summary>
        public bool Hidden => raw.hidden != 0;
    }

    /// <summary>The truth about a smart object.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly partial struct MeshObjectInfo
    {
        readonly bp_mesh_object_info raw;

        /// <summary>Where it is.</summary>
        public Vector3 At => raw.at.Vector();
        /// <summary>The agent that it moves with.</summary>
        public AgentId AttachedTo => new(raw.attached_to);
        /// <summary>The host's own 64 bits.</summary>
        public ulong UserData => raw.user_data;
        /// <summary>Whether it counts only once seen.</summary>
        public bool Hidden => raw.hidden != 0;
    }

    /// <summary>What one object adds to a path's cost through one layer.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly partial struct CostShare
    {
        readonly bp_cost_share raw;

        /// <summary>The object.</summary>
        public ObjectId Object => new(raw.@object);
        /// <summary>What it adds through that layer, in tiles. Attraction is negative.</summary>
        public double Cost => raw.cost;
        /// <summary>The profile's layer, by its place in the list.</summary>
        public int Layer => raw.layer.Signed();
    }

    /// <summary>A priced area.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly partial struct AreaInfo
    {
        readonly bp_area_info raw;

        /// <summary>What a unit of length costs there.</summary>
        public float? Price => raw.price == -1 ? null : raw.price;
        /// <summary>The kind of its ground.</summary>
        public int? Kind => raw.kind == BP_NONE ? null : raw.kind.Signed();
        /// <summary>Its lowest height: minus infinity if it reaches through every floor.</summary>
        public float Low => raw.low;
        /// <summary>Its highest: infinity if it reaches through every floor.</summary>
        public float High => raw.high;
    }

    /// <summary>Where a straight walk along a mesh ends.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly partial struct RayHit
    {
        readonly bp_ray_hit raw;

        /// <summary>Whether it gets to its goal.</summary>
        public bool Reached => raw.reached != 0;
        /// <summary>How far it gets: to its goal, or to where it touches what stops it.</summary>
        public Vector3 End => raw.end.Vector();
        /// <summary>The x and z of the unit normal of what stopped it, towards the walker. Zero if nothing did.</summary>
        public Vector2 Normal => raw.normal.Vector();
        /// <summary>The door or obstacle that stopped it.</summary>
        public GateId Gate => new(raw.gate);
        /// <summary>The end as a place to stand on or walk to: a hair short of a door, an obstacle or an area.</summary>
        public Vector3 Stop => raw.stop.Vector();
    }

    /// <summary>Where a route passes a gate.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly partial struct Crossing
    {
        readonly bp_crossing raw;

        /// <summary>The border, the door that is entered, or the link.</summary>
        public GateId Gate => new(raw.gate);
        /// <summary>The tile before it.</summary>
        public Tile From => raw.from.Tile();
        /// <summary>The tile after it.</summary>
        public Tile To => raw.to.Tile();
    }

    /// <summary>Where a route passes a gate.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly partial struct MeshCrossing
    {
        readonly bp_mesh_crossing raw;

        /// <summary>The border, the door that is entered, or the link.</summary>
        public GateId Gate => new(raw.gate);
        /// <summary>The point before it.</summary>
        public Vector3 From => raw.from.Vector();
        /// <summary>The point after it.</summary>
        public Vector3 To => raw.to.Vector();
    }

    /// <summary>A tile in range.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly partial struct Reached
    {
        readonly bp_reached raw;

        /// <summary>The tile.</summary>
        public Tile Tile => raw.tile.Tile();
        /// <summary>The cost of reaching it.</summary>
        public double Cost => raw.cost;
    }

    /// <summary>One move of a real-time search, from <c>World.LearnMove</c>.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly partial struct LearnedMove
    {
        readonly bp_learned_move raw;

        /// <summary>Arrived if <c>To</c> is a goal, unreachable if there is no way, and otherwise moving.</summary>
        public Status Status => (Status)raw.status;
        /// <summary>The tile to move to. It is the start if there is no move to make.</summary>
        public Tile To => raw.to.Tile();
        /// <summary>How many tiles were expanded. It is never more than the lookahead.</summary>
        public int Expansions => raw.expansions.Signed();
        /// <summary>What the move costs.</summary>
        public double Cost => raw.cost;
        /// <summary>How many values were raised.</summary>
        public int Updates => raw.updates.Signed();
    }

    /// <summary>One walk from a start to a goal by real-time search, from <c>World.LearnTrial</c>.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly partial struct Trial
    {
        readonly bp_learned_trial raw;

        /// <summary>Arrived or unreachable, or given up if it needs more learned values than a world may hold, or too many moves.</summary>
        public Status Status => (Status)raw.status;
        /// <summary>The most tiles that it expanded for one move.</summary>
        public int MaxExpansions => raw.max_expansions.Signed();
        /// <summary>All that it walked.</summary>
        public double Cost => raw.cost;
        /// <summary>How many moves it made.</summary>
        public long Moves => (long)raw.moves;
        /// <summary>How many times a value was raised. With none, the walk was a cheapest one.</summary>
        public long Updates => (long)raw.updates;
    }

    /// <summary>How far the experiment has come, and where its character is.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly partial struct TestbedProgress
    {
        readonly bp_testbed_info raw;

        /// <summary>The requests of this run that have ended.</summary>
        public int Request => raw.request.Signed();
        /// <summary>The requests in this run.</summary>
        public int Requests => raw.requests.Signed();
        /// <summary>The runs that have ended.</summary>
        public int Run => raw.run.Signed();
        /// <summary>The runs in the batch.</summary>
        public int Runs => raw.runs.Signed();
        /// <summary>The share of this run that is done, from 0 to 1.</summary>
        public float OfRun => raw.of_run;
        /// <summary>The share of the batch that is done, from 0 to 1.</summary>
        public float OfBatch => raw.of_batch;
        /// <summary>Where the character stands.</summary>
        public Tile Position => raw.position.Tile();
        /// <summary>Where it has been sent.</summary>
        public Tile Target => raw.target.Tile();
        /// <summary>The character, in the world of <c>Testbed.CloneWorld</c>.</summary>
        public AgentId Agent => new(raw.agent);
        /// <summary>The number of maps.</summary>
        public int Maps => raw.maps.Signed();
        /// <summary>The number of configurations.</summary>
        public int Configs => raw.configs.Signed();
    }

    /// <summary>A gate as it is, and as the character takes it to be.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly partial struct GateView
    {
        readonly bp_testbed_gate raw;

        /// <summary>Its handle in this run's world.</summary>
        public GateId Gate => new(raw.gate);
        /// <summary>A tile of its centre portal.</summary>
        public Tile Center => raw.centre.Tile();
        /// <summary>The truth.</summary>
        public bool Open => raw.open != 0;
        /// <summary>Whether the character would plan through it.</summary>
        public bool BelievedOpen => raw.believed_open != 0;
        /// <summary>Whether the character remembers seeing it. If not, it assumes that it is open.</summary>
        public bool Seen => raw.seen != 0;
    }

    /// <summary>The paper's measures of one run.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly partial struct TestbedSummary
    {
        readonly bp_testbed_summary raw;

        /// <summary>The number of gates on the map.</summary>
        public int Gates => raw.gates.Signed();
        /// <summary>The number of requests.</summary>
        public int Requests => raw.requests.Signed();
        /// <summary>The share of requests on which the character and the omniscient planner agree about success.</summary>
        public double Precision => raw.precision;
        /// <summary>The share of the solvable requests on which the character arrived, or 1 if there were none.</summary>
        public double SuccessWhenSolvable => raw.success_when_solvable;
        /// <summary>The share of requests that had a path.</summary>
        public double Solvable => raw.solvable;
        /// <summary>Plans for the mean request.</summary>
        public double PlansPerRequest => raw.plans_per_request;
        /// <summary>Nodes expanded for the mean request: the paper's total effort.</summary>
        public double EffortPerRequest => raw.effort_per_request;
        /// <summary>Nodes expanded for the mean plan.</summary>
        public double EffortPerPlan => raw.effort_per_plan;
        /// <summary>Nodes that the omniscient planner expanded for the mean request, which is one plan.</summary>
        public double OmniscientEffort => raw.omniscient_effort;
        /// <summary><c>EffortPerPlan</c> over <c>OmniscientEffort</c>, or 1 if the latter is 0.</summary>
        public double EffortPerPlanRatio => raw.effort_per_plan_ratio;
        /// <summary>The memory that the character's beliefs took at the end, times included.</summary>
        public long BeliefBytes => (long)raw.belief_bytes;
    }

    /// <summary>What an onlooker makes of one character over a run.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly partial struct Measures
    {
        readonly bp_testbed_measures raw;

        /// <summary>The requests on which its trail changed when only gates that it had not observed did.</summary>
        public int Clairvoyance => raw.clairvoyance.Signed();
        /// <summary>Its walks up to a gate that it had last seen closed, and that still was.</summary>
        public int Amnesia => raw.amnesia.Signed();
        /// <summary>How often in the mean request it saw gates and then turned sharply, or stopped short.</summary>
        public double RethinksPerRequest => raw.rethinks_per_request;
        /// <summary>How far it walked against the omniscient character, on the requests where all three arrived.</summary>
        public double DistanceRatio => raw.distance_ratio;
    }

    /// <summary>The side that two neighbouring tiles share.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly partial struct Edge
    {
        readonly bp_edge raw;

        /// <summary>One of the tiles.</summary>
        public Tile A => raw.a.Tile();
        /// <summary>The other.</summary>
        public Tile B => raw.b.Tile();
    }

    /// <summary>A wall on the edge between two neighbouring tiles. It stops the step across it, diagonal steps past its ends, and large characters that would straddle it.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly partial struct Fence
    {
        readonly bp_fence raw;

        /// <summary>The tile on one side.</summary>
        public Tile A => raw.a.Tile();
        /// <summary>The tile on the other.</summary>
        public Tile B => raw.b.Tile();
        /// <summary>What stands between them.</summary>
        public FenceState State => (FenceState)raw.state;
    }

    /// <summary>An agent, for <c>World.AddAgent</c>. An option that is left null keeps its default.</summary>
    public sealed partial class AgentDef
    {
        /// <summary>Its tile: the top left one, if it is large.</summary>
        public Tile At { get; set; }
        /// <summary>Who moves it. Default stepped.</summary>
        public Drive Drive { get; set; }
        /// <summary>The width of its cone of sight. In degrees. Default 360.</summary>
        public float? ViewAngle { get; set; }
        /// <summary>Where it looks, with y growing downwards. Moving turns it, unless the host reports its position. Default (1, 0).</summary>
        public Vector2? Facing { get; set; }
        /// <summary>The belief set that it shares with its team. Without one, it gets one of its own.</summary>
        public BeliefsId Beliefs { get; set; }
        /// <summary>How it moves. Without a class it has size 1, and pays every tile's own price.</summary>
        public ClassId Class { get; set; }
        /// <summary>Its tastes.</summary>
        public ProfileId Profile { get; set; }
        /// <summary>If plans still fail, the window shrinks down to this. Without it, it stays at <c>Memory</c>.</summary>
        public long? MinMemory { get; set; }
        /// <summary>The host's own 64 bits, which events return and saves keep.</summary>
        public ulong UserData { get; set; }
        /// <summary>Whether old beliefs are dropped before every plan, not only after one fails.</summary>
        public bool ForgetsEarly { get; set; }
        /// <summary>If above 0, it gives up for good rather than make more plans than this for one order, counting the first and those that a gate forced. With 0 it gives up once gates that had stopped it before have done so 30 times, and tries again later.</summary>
        public int? MaxPlans { get; set; }
        /// <summary>Fast or exact plans. Default fast.</summary>
        public Mode Mode { get; set; }
        /// <summary>How it feels about gates that it knows nothing of. An optimist assumes that they are open. The cautious prefers gates that it knows, and the explorer those that it does not. Default optimist.</summary>
        public Disposition Disposition { get; set; }
        /// <summary>What the disposition adds for a gate. In tiles. Default 10.</summary>
        public float? Surcharge { get; set; }
        /// <summary>Whether others remember where they saw it. Being chased or fled from sets this.</summary>
        public bool Watched { get; set; }
        /// <summary>Whether it waits to be resumed before it opens or tries a door or takes a link, so that the host can play an animation.</summary>
        public bool WaitsAtGates { get; set; }
        /// <summary>For a stepped agent: steps a tick, from 0, which holds it still, to 1, or for a body any distance on plain floor. Default 1.</summary>
        public float? Pace { get; set; }
        /// <summary>For <c>World.Advance</c>: tiles for each unit of time. Default 4.</summary>
        public float? Speed { get; set; }
        /// <summary>For an agent that the host moves: how near it must come to a waypoint. In tiles. Default 0.25.</summary>
        public float? ArrivalRadius { get; set; }
        /// <summary>For an agent that the host moves: how far off its path it plans again. In tiles. Default 2.</summary>
        public float? StrayDistance { get; set; }
        /// <summary>Whether it takes up its tiles or its body's room, so that other solid agents must go round or wait.</summary>
        public bool Solid { get; set; }
        /// <summary>For a solid agent: whether it stands its ground while idle, rather than giving way.</summary>
        public bool Holds { get; set; }
        /// <summary>For a solid agent: for how long it may be held up before it says so. In ticks. Default 100.</summary>
        public int? Patience { get; set; }
        /// <summary>The keys that it holds.</summary>
        public uint[] Keys { get; set; } = Array.Empty<uint>();
        /// <summary>For a body: by how much its velocity may change in a tick. Without it, there is no limit.</summary>
        public float? Acceleration { get; set; }
        /// <summary>For a body: how far it may turn in a tick. Without it, there is no limit. In degrees.</summary>
        public float? TurnRate { get; set; }
        /// <summary>For a solid body: those with a lower priority keep out of its way.</summary>
        public int Priority { get; set; }
        /// <summary>For a solid body: the layers that it is on, one bit for each. Default 1.</summary>
        public int? AvoidanceLayers { get; set; }
        /// <summary>For a solid body: the layers whose bodies it avoids. Default 1.</summary>
        public int? AvoidanceMask { get; set; }
        /// <summary>Where its centre is, in the host's coordinates. It takes the place of <c>At</c>, and a body stands on that very point.</summary>
        public Vector2? Position { get; set; }
        /// <summary>For a stepped agent on tiles that has no body: whether a step takes as long as its length times its price, so that diagonals and mud are slow. It still takes at most one step a tick.</summary>
        public bool PaceByCost { get; set; }
        /// <summary>Whether it puts its belief set under fog, so that it knows only the terrain that it has seen. One that joins a set with fog has it anyway.</summary>
        public bool Fog { get; set; }
        /// <summary>What the set then takes an unseen tile to cost. Above 1, it prefers ground that it knows. Default 1.</summary>
        public float? UnseenPrice { get; set; }
        /// <summary>Its side. Solid agents give way only to their own, and those of one side other than 0 do not spot each other.</summary>
        public int Side { get; set; }
        /// <summary>How keen its ears are, up to 16: it hears a noise from so many times its reach. 0 is deaf. Default 1.</summary>
        public float? Hearing { get; set; }
        /// <summary>How far it sees all round, beside its cone. It never sees farther than its sight. In tiles.</summary>
        public float NearSight { get; set; }
        /// <summary>The share of their ranges within which others see it, from 0 to 1. Lower it for crouching or darkness. Default 1.</summary>
        public float? Visibility { get; set; }
        /// <summary>How far its eyes may turn in a tick. Without it, there is no limit. In degrees.</summary>
        public float? GazeRate { get; set; }

        internal unsafe bp_agent_def Raw(Pins pins)
        {
            bp_agent_def def;
            NativeObject.Ensure(bp_agent_def_init(&def, (uint)sizeof(bp_agent_def)));
            def.at = At.Raw();
            def.drive = (uint)Drive;
            def.view_angle = ViewAngle == null ? def.view_angle : ViewAngle.Value;
            def.facing = Facing == null ? def.facing : Facing.Value.Raw();
            def.beliefs = Beliefs.Bits;
            def.class_id = Class.Bits;
            def.profile = Profile.Bits;
            def.min_memory = MinMemory == null ? def.min_memory : MinMemory.Value.Unsigned(nameof(MinMemory));
            def.user_data = UserData;
            def.forgets_early = ForgetsEarly.Raw();
            def.max_plans = MaxPlans == null ? def.max_plans : MaxPlans.Value.Unsigned(nameof(MaxPlans));
            def.mode = (uint)Mode;
            def.disposition = (uint)Disposition;
            def.surcharge = Surcharge == null ? def.surcharge : Surcharge.Value;
            def.watched = Watched.Raw();
            def.waits_at_gates = WaitsAtGates.Raw();
            def.pace = Pace == null ? def.pace : Pace.Value;
            def.speed = Speed == null ? def.speed : Speed.Value;
            def.arrival_radius = ArrivalRadius == null ? def.arrival_radius : ArrivalRadius.Value;
            def.stray_distance = StrayDistance == null ? def.stray_distance : StrayDistance.Value;
            def.solid = Solid.Raw();
            def.holds = Holds.Raw();
            def.patience = Patience == null ? def.patience : Patience.Value.Unsigned(nameof(Patience));
            def.keys = pins.Add(Keys);
            def.key_count = (uint)Keys.Length;
            def.acceleration = Acceleration == null ? def.acceleration : Acceleration.Value.Unsigned(nameof(Acceleration));
            def.turn_rate = TurnRate == null ? def.turn_rate : TurnRate.Value.Unsigned(nameof(TurnRate));
            def.priority = Priority.Unsigned(nameof(Priority));
            def.avoidance_layers = AvoidanceLayers == null ? def.avoidance_layers : unchecked((uint)AvoidanceLayers.Value);
            def.avoidance_mask = AvoidanceMask == null ? def.avoidance_mask : unchecked((uint)AvoidanceMask.Value);
            def.position = Position == null ? def.position : Position.Value.Raw();
            def.pace_by_cost = PaceByCost.Raw();
            def.fog = Fog.Raw();
            def.unseen_price = UnseenPrice == null ? def.unseen_price : UnseenPrice.Value;
            def.side = Side.Unsigned(nameof(Side));
            def.hearing = Hearing == null ? def.hearing : Hearing.Value;
            def.near_sight = NearSight;
            def.visibility = Visibility == null ? def.visibility : Visibility.Value;
            def.gaze_rate = GazeRate == null ? def.gaze_rate : GazeRate.Value.Unsigned(nameof(GazeRate));
            Finish(ref def, pins);
            return def;
        }

        // Converts the options that are written by hand.
        unsafe partial void Finish(ref bp_agent_def def, Pins pins);

        // Takes all but the lists and the options that are written by hand.
        void CopyFrom(in bp_agent_def def)
        {
            At = def.at.Tile();
            Drive = (Drive)def.drive;
            ViewAngle = def.view_angle;
            Facing = def.facing.Vector();
            Beliefs = new(def.beliefs);
            Class = new(def.class_id);
            Profile = new(def.profile);
            MinMemory = def.min_memory.Limit();
            UserData = def.user_data;
            ForgetsEarly = def.forgets_early != 0;
            MaxPlans = def.max_plans.Signed();
            Mode = (Mode)def.mode;
            Disposition = (Disposition)def.disposition;
            Surcharge = def.surcharge;
            Watched = def.watched != 0;
            WaitsAtGates = def.waits_at_gates != 0;
            Pace = def.pace;
            Speed = def.speed;
            ArrivalRadius = def.arrival_radius;
            StrayDistance = def.stray_distance;
            Solid = def.solid != 0;
            Holds = def.holds != 0;
            Patience = def.patience.Signed();
            Acceleration = def.acceleration == -1 ? null : def.acceleration;
            TurnRate = def.turn_rate == -1 ? null : def.turn_rate;
            Priority = def.priority.Signed();
            AvoidanceLayers = unchecked((int)def.avoidance_layers);
            AvoidanceMask = unchecked((int)def.avoidance_mask);
            Position = float.IsInfinity(def.position.x) ? null : def.position.Vector();
            PaceByCost = def.pace_by_cost != 0;
            Fog = def.fog != 0;
            UnseenPrice = def.unseen_price;
            Side = def.side.Signed();
            Hearing = def.hearing;
            NearSight = def.near_sight;
            Visibility = def.visibility;
            GazeRate = def.gaze_rate == -1 ? null : def.gaze_rate;
        }
    }

    /// <summary>An agent, for <c>MeshWorld.AddAgent</c>. An option that is left null keeps its default.</summary>
    public sealed partial class MeshAgentDef
    {
        /// <summary>Where it stands.</summary>
        public Vector3 At { get; set; }
        /// <summary>Who moves it. Default stepped.</summary>
        public Drive Drive { get; set; }
        /// <summary>The width of its cone of sight. In degrees. Default 360.</summary>
        public float? ViewAngle { get; set; }
        /// <summary>Where it looks, as x and z. Moving turns it, unless the host reports its position. Default (1, 0).</summary>
        public Vector2? Facing { get; set; }
        /// <summary>The belief set that it shares with its team. Without one, it gets one of its own.</summary>
        public BeliefsId Beliefs { get; set; }
        /// <summary>How it moves. Without a class it pays the ground's own price.</summary>
        public ClassId Class { get; set; }
        /// <summary>Its tastes.</summary>
        public ProfileId Profile { get; set; }
        /// <summary>If plans still fail, the window shrinks down to this. Without it, it stays at <c>Memory</c>.</summary>
        public long? MinMemory { get; set; }
        /// <summary>The host's own 64 bits, which events return and saves keep.</summary>
        public ulong UserData { get; set; }
        /// <summary>Whether old beliefs are dropped before every plan, not only after one fails.</summary>
        public bool ForgetsEarly { get; set; }
        /// <summary>If above 0, it gives up for good rather than make more plans than this for one order, counting the first and those that a gate forced. With 0 it gives up once gates that had stopped it before have done so 30 times, and tries again later.</summary>
        public int? MaxPlans { get; set; }
        /// <summary>Fast or exact plans. Default fast.</summary>
        public Mode Mode { get; set; }
        /// <summary>How it feels about gates that it knows nothing of. An optimist assumes that they are open. The cautious prefers gates that it knows, and the explorer those that it does not. Default optimist.</summary>
        public Disposition Disposition { get; set; }
        /// <summary>What the disposition adds for a gate. In the mesh's units. Default 10.</summary>
        public float? Surcharge { get; set; }
        /// <summary>Whether others remember where they saw it. Being chased or fled from sets this.</summary>
        public bool Watched { get; set; }
        /// <summary>Whether it waits to be resumed before it opens or tries a door or takes a link, so that the host can play an animation.</summary>
        public bool WaitsAtGates { get; set; }
        /// <summary>For a stepped agent: how far it walks on plain ground in a tick. Default 1.</summary>
        public float? Pace { get; set; }
        /// <summary>For <c>MeshWorld.Advance</c>: the distance for each unit of time. Default 4.</summary>
        public float? Speed { get; set; }
        /// <summary>For an agent that the host moves: how near it must come to a waypoint. In the mesh's units. Default 0.25.</summary>
        public float? ArrivalRadius { get; set; }
        /// <summary>For an agent that the host moves: how far off its path it plans again. In the mesh's units. Default 2.</summary>
        public float? StrayDistance { get; set; }
        /// <summary>Whether it avoids other solid agents. Its class must have a body.</summary>
        public bool Solid { get; set; }
        /// <summary>For a solid agent: whether it stands its ground while idle, rather than giving way.</summary>
        public bool Holds { get; set; }
        /// <summary>For a solid agent: for how long it may be held up before it says so. In ticks. Default 100.</summary>
        public int? Patience { get; set; }
        /// <summary>The keys that it holds.</summary>
        public uint[] Keys { get; set; } = Array.Empty<uint>();
        /// <summary>How far above its feet it sees from. Without it, 0.8 of the height that the mesh was baked for, or 1.6.</summary>
        public float? EyeHeight { get; set; }
        /// <summary>How far above its feet others must have a clear view to see it. It has the same default.</summary>
        public float? SeenHeight { get; set; }
        /// <summary>For a body: by how much its velocity may change in a tick. Without it, there is no limit.</summary>
        public float? Acceleration { get; set; }
        /// <summary>For a body: how far it may turn in a tick. Without it, there is no limit. In degrees.</summary>
        public float? TurnRate { get; set; }
        /// <summary>For a solid body: those with a lower priority keep out of its way.</summary>
        public int Priority { get; set; }
        /// <summary>For a solid body: the layers that it is on, one bit for each. Default 1.</summary>
        public int? AvoidanceLayers { get; set; }
        /// <summary>For a solid body: the layers whose bodies it avoids. Default 1.</summary>
        public int? AvoidanceMask { get; set; }
        /// <summary>For a stepped agent on tiles that has no body: whether a step takes as long as its length times its price, so that diagonals and mud are slow. It still takes at most one step a tick.</summary>
        public bool PaceByCost { get; set; }
        /// <summary>Its side. Solid agents give way only to their own, and those of one side other than 0 do not spot each other.</summary>
        public int Side { get; set; }
        /// <summary>How keen its ears are, up to 16: it hears a noise from so many times its reach. 0 is deaf. Default 1.</summary>
        public float? Hearing { get; set; }
        /// <summary>How far it sees all round, beside its cone. It never sees farther than its sight. In the mesh's units.</summary>
        public float NearSight { get; set; }
        /// <summary>The share of their ranges within which others see it, from 0 to 1. Lower it for crouching or darkness. Default 1.</summary>
        public float? Visibility { get; set; }
        /// <summary>How far its eyes may turn in a tick. Without it, there is no limit. In degrees.</summary>
        public float? GazeRate { get; set; }

        internal unsafe bp_mesh_agent_def Raw(Pins pins)
        {
            bp_mesh_agent_def def;
            NativeObject.Ensure(bp_mesh_agent_def_init(&def, (uint)sizeof(bp_mesh_agent_def)));
            def.at = At.Raw();
            def.drive = (uint)Drive;
            def.view_angle = ViewAngle == null ? def.view_angle : ViewAngle.Value;
            def.facing = Facing == null ? def.facing : Facing.Value.Raw();
            def.beliefs = Beliefs.Bits;
            def.class_id = Class.Bits;
            def.profile = Profile.Bits;
            def.min_memory = MinMemory == null ? def.min_memory : MinMemory.Value.Unsigned(nameof(MinMemory));
            def.user_data = UserData;
            def.forgets_early = ForgetsEarly.Raw();
            def.max_plans = MaxPlans == null ? def.max_plans : MaxPlans.Value.Unsigned(nameof(MaxPlans));
            def.mode = (uint)Mode;
            def.disposition = (uint)Disposition;
            def.surcharge = Surcharge == null ? def.surcharge : Surcharge.Value;
            def.watched = Watched.Raw();
            def.waits_at_gates = WaitsAtGates.Raw();
            def.pace = Pace == null ? def.pace : Pace.Value;
            def.speed = Speed == null ? def.speed : Speed.Value;
            def.arrival_radius = ArrivalRadius == null ? def.arrival_radius : ArrivalRadius.Value;
            def.stray_distance = StrayDistance == null ? def.stray_distance : StrayDistance.Value;
            def.solid = Solid.Raw();
            def.holds = Holds.Raw();
            def.patience = Patience == null ? def.patience : Patience.Value.Unsigned(nameof(Patience));
            def.keys = pins.Add(Keys);
            def.key_count = (uint)Keys.Length;
            def.eye_height = EyeHeight == null ? def.eye_height : EyeHeight.Value.Unsigned(nameof(EyeHeight));
            def.seen_height = SeenHeight == null ? def.seen_height : SeenHeight.Value.Unsigned(nameof(SeenHeight));
            def.acceleration = Acceleration == null ? def.acceleration : Acceleration.Value.Unsigned(nameof(Acceleration));
            def.turn_rate = TurnRate == null ? def.turn_rate : TurnRate.Value.Unsigned(nameof(TurnRate));
            def.priority = Priority.Unsigned(nameof(Priority));
            def.avoidance_layers = AvoidanceLayers == null ? def.avoidance_layers : unchecked((uint)AvoidanceLayers.Value);
            def.avoidance_mask = AvoidanceMask == null ? def.avoidance_mask : unchecked((uint)AvoidanceMask.Value);
            def.pace_by_cost = PaceByCost.Raw();
            def.side = Side.Unsigned(nameof(Side));
            def.hearing = Hearing == null ? def.hearing : Hearing.Value;
            def.near_sight = NearSight;
            def.visibility = Visibility == null ? def.visibility : Visibility.Value;
            def.gaze_rate = GazeRate == null ? def.gaze_rate : GazeRate.Value.Unsigned(nameof(GazeRate));
            Finish(ref def, pins);
            return def;
        }

        // Converts the options that are written by hand.
        unsafe partial void Finish(ref bp_mesh_agent_def def, Pins pins);

        // Takes all but the lists and the options that are written by hand.
        void CopyFrom(in bp_mesh_agent_def def)
        {
            At = def.at.Vector();
            Drive = (Drive)def.drive;
            ViewAngle = def.view_angle;
            Facing = def.facing.Vector();
            Beliefs = new(def.beliefs);
            Class = new(def.class_id);
            Profile = new(def.profile);
            MinMemory = def.min_memory.Limit();
            UserData = def.user_data;
            ForgetsEarly = def.forgets_early != 0;
            MaxPlans = def.max_plans.Signed();
            Mode = (Mode)def.mode;
            Disposition = (Disposition)def.disposition;
            Surcharge = def.surcharge;
            Watched = def.watched != 0;
            WaitsAtGates = def.waits_at_gates != 0;
            Pace = def.pace;
            Speed = def.speed;
            ArrivalRadius = def.arrival_radius;
            StrayDistance = def.stray_distance;
            Solid = def.solid != 0;
            Holds = def.holds != 0;
            Patience = def.patience.Signed();
            EyeHeight = def.eye_height == -1 ? null : def.eye_height;
            SeenHeight = def.seen_height == -1 ? null : def.seen_height;
            Acceleration = def.acceleration == -1 ? null : def.acceleration;
            TurnRate = def.turn_rate == -1 ? null : def.turn_rate;
            Priority = def.priority.Signed();
            AvoidanceLayers = unchecked((int)def.avoidance_layers);
            AvoidanceMask = unchecked((int)def.avoidance_mask);
            PaceByCost = def.pace_by_cost != 0;
            Side = def.side.Signed();
            Hearing = def.hearing;
            NearSight = def.near_sight;
            Visibility = def.visibility;
            GazeRate = def.gaze_rate == -1 ? null : def.gaze_rate;
        }
    }

    /// <summary>What an agent is told to do, with <c>World.Order</c>.</summary>
    public readonly partial struct Order
    {
        /// <summary>Any tile within this many steps of the goal or the quarry will do, if that is in line of sight from there. For fleeing, how far the hunter must have to walk for the agent to be safe. Unless it is set, it is 0, and 24 for fleeing.</summary>
        /// <returns>A copy, with that set.</returns>
        public Order Within(int within)
        {
            bp_order_def def = options;
            def.within = within.Unsigned(nameof(within));
            return With(def);
        }
        /// <summary>With no way to the goal, whether to go as near as there is one.</summary>
        /// <returns>A copy, with that set.</returns>
        public Order Partial(bool partial = true)
        {
            bp_order_def def = options;
            def.partial = partial.Raw();
            return With(def);
        }
        /// <summary>Whether <c>Within</c> ignores walls and shut doors. A chaser must still perceive its quarry.</summary>
        /// <returns>A copy, with that set.</returns>
        public Order ThroughWalls(bool throughWalls = true)
        {
            bp_order_def def = options;
            def.through_walls = throughWalls.Raw();
            return With(def);
        }
        /// <summary>The goal in the host's coordinates. It takes the place of the one tile to go to, and a body stops on that very point.</summary>
        /// <returns>A copy, with that set.</returns>
        public Order Position(Vector2 position)
        {
            bp_order_def def = options;
            def.position = position.Raw();
            return With(def);
        }
        /// <summary>For a chase: for how long it searches once the trail is lost. In ticks.</summary>
        /// <returns>A copy, with that set.</returns>
        public Order Search(int search)
        {
            bp_order_def def = options;
            def.search = search.Unsigned(nameof(search));
            return With(def);
        }
        /// <summary>For a search: how far the quarry is taken to walk in a tick. Without it, as far as the searcher. In tiles.</summary>
        /// <returns>A copy, with that set.</returns>
        public Order QuarryPace(float quarryPace)
        {
            bp_order_def def = options;
            def.quarry_pace = quarryPace.Unsigned(nameof(quarryPace));
            return With(def);
        }
        /// <summary>For a patrol: for how long it stands at each stop. In ticks.</summary>
        /// <returns>A copy, with that set.</returns>
        public Order Pause(int pause)
        {
            bp_order_def def = options;
            def.pause = pause.Unsigned(nameof(pause));
            return With(def);
        }
        /// <summary>For a patrol: whether it turns back at the last stop, rather than go on to the first.</summary>
        /// <returns>A copy, with that set.</returns>
        public Order ToAndFro(bool toAndFro = true)
        {
            bp_order_def def = options;
            def.to_and_fro = toAndFro.Raw();
            return With(def);
        }
    }

    /// <summary>What an agent is told to do, with <c>MeshWorld.Order</c>.</summary>
    public readonly partial struct MeshOrder
    {
        /// <summary>Any point within this distance of the goal or the quarry will do, if that is in line of sight from there. For fleeing, how far the hunter must have to walk for the agent to be safe. Unless it is set, it is 0, and 24 for fleeing.</summary>
        /// <returns>A copy, with that set.</returns>
        public MeshOrder Within(float within)
        {
            bp_mesh_order_def def = options;
            def.within = within.Unsigned(nameof(within));
            return With(def);
        }
        /// <summary>With no way to the goal, whether to go as near as there is one.</summary>
        /// <returns>A copy, with that set.</returns>
        public MeshOrder Partial(bool partial = true)
        {
            bp_mesh_order_def def = options;
            def.partial = partial.Raw();
            return With(def);
        }
        /// <summary>Whether <c>Within</c> ignores walls and shut doors. A chaser must still perceive its quarry.</summary>
        /// <returns>A copy, with that set.</returns>
        public MeshOrder ThroughWalls(bool throughWalls = true)
        {
            bp_mesh_order_def def = options;
            def.through_walls = throughWalls.Raw();
            return With(def);
        }
        /// <summary>For a chase: for how long it searches once the trail is lost. In ticks.</summary>
        /// <returns>A copy, with that set.</returns>
        public MeshOrder Search(int search)
        {
            bp_mesh_order_def def = options;
            def.search = search.Unsigned(nameof(search));
            return With(def);
        }
        /// <summary>For a search: how far the quarry is taken to walk in a tick. Without it, as far as the searcher. In the mesh's units.</summary>
        /// <returns>A copy, with that set.</returns>
        public MeshOrder QuarryPace(float quarryPace)
        {
            bp_mesh_order_def def = options;
            def.quarry_pace = quarryPace.Unsigned(nameof(quarryPace));
            return With(def);
        }
        /// <summary>For a patrol: for how long it stands at each stop. In ticks.</summary>
        /// <returns>A copy, with that set.</returns>
        public MeshOrder Pause(int pause)
        {
            bp_mesh_order_def def = options;
            def.pause = pause.Unsigned(nameof(pause));
            return With(def);
        }
        /// <summary>For a patrol: whether it turns back at the last stop, rather than go on to the first.</summary>
        /// <returns>A copy, with that set.</returns>
        public MeshOrder ToAndFro(bool toAndFro = true)
        {
            bp_mesh_order_def def = options;
            def.to_and_fro = toAndFro.Raw();
            return With(def);
        }
    }

    /// <summary>What <c>World.Draw</c> includes. An option that is left null keeps its default.</summary>
    [StructLayout(LayoutKind.Auto)]
    public partial struct DrawOptions
    {
        /// <summary>Walls, fences, prices and kinds, as the knowledge below has them. Default yes.</summary>
        public bool? Terrain;
        /// <summary>Regions.</summary>
        public bool Regions;
        /// <summary>The borders between them.</summary>
        public bool Borders;
        /// <summary>The gate graph.</summary>
        public bool Graph;
        /// <summary>Doors, obstacles, links and keys. Default yes.</summary>
        public bool? Gates;
        /// <summary>Smart objects. Default yes.</summary>
        public bool? Objects;
        /// <summary>Agents and their paths. Default yes.</summary>
        public bool? Agents;
        /// <summary>Agents' routes of gates.</summary>
        public bool Routes;
        /// <summary>The profile whose heat map is shown.</summary>
        public ProfileId Profile;
        /// <summary>The agent whose beliefs and profile are shown, in place of those above. Only its own path is then drawn.</summary>
        public AgentId Agent;
        /// <summary>The tiles that <c>Agent</c> has in sight.</summary>
        public bool Sight;

        readonly void CopyTo(ref bp_draw_def def)
        {
            def.terrain = Terrain == null ? def.terrain : Terrain.Value.Raw();
            def.regions = Regions.Raw();
            def.borders = Borders.Raw();
            def.graph = Graph.Raw();
            def.gates = Gates == null ? def.gates : Gates.Value.Raw();
            def.objects = Objects == null ? def.objects : Objects.Value.Raw();
            def.agents = Agents == null ? def.agents : Agents.Value.Raw();
            def.routes = Routes.Raw();
            def.profile = Profile.Bits;
            def.agent = Agent.Bits;
            def.sight = Sight.Raw();
        }
    }

    /// <summary>A door or an obstacle. A closed one stops everyone, unless it has an <c>OpenCost</c>, a <c>Key</c> or <c>OpensFrom</c>. Then a character opens it by stepping in. An option that is left null keeps its default.</summary>
    public sealed partial class DoorDef
    {
        /// <summary>The tiles that it covers, anywhere on the map. It needs these or <c>Between</c>.</summary>
        public Tile[] Tiles { get; set; } = Array.Empty<Tile>();
        /// <summary>The truth at first. Default open.</summary>
        public GateState State { get; set; }
        /// <summary>What those who have not seen it assume. Closed makes a secret passage. Default open.</summary>
        public GateState Assumed { get; set; }
        /// <summary>What opening it costs, in tiles.</summary>
        public float? OpenCost { get; set; }
        /// <summary>The key without which it does not open.</summary>
        public uint? Key { get; set; }
        /// <summary>The only tiles from which it opens. Empty for any.</summary>
        public Tile[] OpensFrom { get; set; } = Array.Empty<Tile>();
        /// <summary>Whether it closes when a character has passed through.</summary>
        public bool ClosesBehind { get; set; }
        /// <summary>Whether sight passes through it while it is closed, as through a portcullis.</summary>
        public bool Transparent { get; set; }
        /// <summary>The host's own 64 bits, which events return and saves keep.</summary>
        public ulong UserData { get; set; }
        /// <summary>The edges on which it lies, in place of <c>Tiles</c>. While shut it is a fence there, and a character opens it by stepping across. A door takes down a fence on these edges.</summary>
        public Edge[] Between { get; set; } = Array.Empty<Edge>();

        internal unsafe bp_door_def Raw(Pins pins)
        {
            bp_door_def def;
            NativeObject.Ensure(bp_door_def_init(&def, (uint)sizeof(bp_door_def)));
            def.tiles = (bp_tile*)pins.Add(Tiles);
            def.tile_count = (uint)Tiles.Length;
            def.state = (uint)State;
            def.assumed = (uint)Assumed;
            def.open_cost = OpenCost == null ? def.open_cost : OpenCost.Value.Unsigned(nameof(OpenCost));
            def.key = Key == null ? def.key : Key.Value.Key();
            def.opens_from = (bp_tile*)pins.Add(OpensFrom);
            def.opens_from_count = (uint)OpensFrom.Length;
            def.closes_behind = ClosesBehind.Raw();
            def.transparent = Transparent.Raw();
            def.user_data = UserData;
            def.between = (bp_edge*)pins.Add(Between);
            def.between_count = (uint)Between.Length;
            Finish(ref def, pins);
            return def;
        }

        // Converts the options that are written by hand.
        unsafe partial void Finish(ref bp_door_def def, Pins pins);
    }

    /// <summary>A door or an obstacle. A closed one stops everyone, unless it has an <c>OpenCost</c>, a <c>Key</c> or <c>OpensFrom</c>. Then a character opens it by stepping in. An option that is left null keeps its default.</summary>
    public sealed partial class MeshDoorDef
    {
        /// <summary>The space that it fills.</summary>
        public MeshVolume Volume { get; set; }
        /// <summary>The truth at first. Default open.</summary>
        public GateState State { get; set; }
        /// <summary>What those who have not seen it assume. Closed makes a secret passage. Default open.</summary>
        public GateState Assumed { get; set; }
        /// <summary>What opening it costs, as a length of plain ground.</summary>
        public float? OpenCost { get; set; }
        /// <summary>The key without which it does not open.</summary>
        public uint? Key { get; set; }
        /// <summary>A point on each side from which it opens. Empty for any.</summary>
        public Vector3[] OpensFrom { get; set; } = Array.Empty<Vector3>();
        /// <summary>Whether it closes when a character has passed through.</summary>
        public bool ClosesBehind { get; set; }
        /// <summary>Whether sight passes through it while it is closed, as through a portcullis.</summary>
        public bool Transparent { get; set; }
        /// <summary>The host's own 64 bits, which events return and saves keep.</summary>
        public ulong UserData { get; set; }

        internal unsafe bp_mesh_door_def Raw(Pins pins)
        {
            bp_mesh_door_def def;
            NativeObject.Ensure(bp_mesh_door_def_init(&def, (uint)sizeof(bp_mesh_door_def)));
            def.volume = Volume.Raw(pins);
            def.state = (uint)State;
            def.assumed = (uint)Assumed;
            def.open_cost = OpenCost == null ? def.open_cost : OpenCost.Value.Unsigned(nameof(OpenCost));
            def.key = Key == null ? def.key : Key.Value.Key();
            def.opens_from = (bp_point3*)pins.Add(OpensFrom);
            def.opens_from_count = (uint)OpensFrom.Length;
            def.closes_behind = ClosesBehind.Raw();
            def.transparent = Transparent.Raw();
            def.user_data = UserData;
            Finish(ref def, pins);
            return def;
        }

        // Converts the options that are written by hand.
        unsafe partial void Finish(ref bp_mesh_door_def def, Pins pins);
    }

    /// <summary>A ladder, a teleporter or a ledge. An option that is left null keeps its default.</summary>
    public sealed partial class LinkDef
    {
        /// <summary>One end.</summary>
        public Tile From { get; set; }
        /// <summary>The other end.</summary>
        public Tile To { get; set; }
        /// <summary>The whole cost of taking it, before a class's factor. In tiles. Default 1.</summary>
        public float Cost { get; set; } = 1.0f;
        /// <summary>Whether it leads only from <c>From</c> to <c>To</c>.</summary>
        public bool OneWay { get; set; }
        /// <summary>Its kind, from 0 to 31, for classes.</summary>
        public int Kind { get; set; }
        /// <summary>The truth at first. Default open.</summary>
        public GateState State { get; set; }
        /// <summary>What those who have not seen it assume. Default open.</summary>
        public GateState Assumed { get; set; }
        /// <summary>The host's own 64 bits, which events return and saves keep.</summary>
        public ulong UserData { get; set; }

        internal unsafe bp_link_def Raw(Pins pins)
        {
            bp_link_def def;
            NativeObject.Ensure(bp_link_def_init(&def, (uint)sizeof(bp_link_def)));
            def.from = From.Raw();
            def.to = To.Raw();
            def.cost = Cost;
            def.one_way = OneWay.Raw();
            def.kind = Kind.Unsigned(nameof(Kind));
            def.state = (uint)State;
            def.assumed = (uint)Assumed;
            def.user_data = UserData;
            Finish(ref def, pins);
            return def;
        }

        // Converts the options that are written by hand.
        unsafe partial void Finish(ref bp_link_def def, Pins pins);
    }

    /// <summary>A ladder, a teleporter or a ledge. An option that is left null keeps its default.</summary>
    public sealed partial class MeshLinkDef
    {
        /// <summary>One end.</summary>
        public Vector3 From { get; set; }
        /// <summary>The other end.</summary>
        public Vector3 To { get; set; }
        /// <summary>The whole cost of taking it, before a class's factor. In the mesh's units. Default 1.</summary>
        public float Cost { get; set; } = 1.0f;
        /// <summary>Whether it leads only from <c>From</c> to <c>To</c>.</summary>
        public bool OneWay { get; set; }
        /// <summary>Its kind, from 0 to 31, for classes.</summary>
        public int Kind { get; set; }
        /// <summary>The truth at first. Default open.</summary>
        public GateState State { get; set; }
        /// <summary>What those who have not seen it assume. Default open.</summary>
        public GateState Assumed { get; set; }
        /// <summary>The host's own 64 bits, which events return and saves keep.</summary>
        public ulong UserData { get; set; }

        internal unsafe bp_mesh_link_def Raw(Pins pins)
        {
            bp_mesh_link_def def;
            NativeObject.Ensure(bp_mesh_link_def_init(&def, (uint)sizeof(bp_mesh_link_def)));
            def.from = From.Raw();
            def.to = To.Raw();
            def.cost = Cost;
            def.one_way = OneWay.Raw();
            def.kind = Kind.Unsigned(nameof(Kind));
            def.state = (uint)State;
            def.assumed = (uint)Assumed;
            def.user_data = UserData;
            Finish(ref def, pins);
            return def;
        }

        // Converts the options that are written by hand.
        unsafe partial void Finish(ref bp_mesh_link_def def, Pins pins);
    }

    /// <summary>A smart object, for <c>World.AddObject</c>. Sizes are in tiles, and inclusive. An option that is left null keeps its default.</summary>
    public sealed partial class ObjectDef
    {
        /// <summary>Its tile.</summary>
        public Tile At { get; set; }
        /// <summary>How its cover fades. Default none.</summary>
        public Falloff Falloff { get; set; }
        /// <summary>Whether it covers only tiles that it has in sight, past opaque terrain.</summary>
        public bool StoppedByWalls { get; set; }
        /// <summary>Whether it counts for a character only once seen, and where it was last seen.</summary>
        public bool Hidden { get; set; }
        /// <summary>The agent that it moves with. A cone turns with the agent's facing.</summary>
        public AgentId AttachedTo { get; set; }
        /// <summary>The host's own 64 bits, which saves keep.</summary>
        public ulong UserData { get; set; }

        internal unsafe bp_object_def Raw(Pins pins)
        {
            bp_object_def def;
            NativeObject.Ensure(bp_object_def_init(&def, (uint)sizeof(bp_object_def)));
            def.at = At.Raw();
            def.falloff = (uint)Falloff;
            def.stopped_by_walls = StoppedByWalls.Raw();
            def.hidden = Hidden.Raw();
            def.attached_to = AttachedTo.Bits;
            def.user_data = UserData;
            Finish(ref def, pins);
            return def;
        }

        // Converts the options that are written by hand.
        unsafe partial void Finish(ref bp_object_def def, Pins pins);
    }

    /// <summary>A smart object, for <c>MeshWorld.AddObject</c>. Sizes are in the mesh's units, and inclusive. An option that is left null keeps its default.</summary>
    public sealed partial class MeshObjectDef
    {
        /// <summary>Where it is.</summary>
        public Vector3 At { get; set; }
        /// <summary>How its cover fades. Default none.</summary>
        public Falloff Falloff { get; set; }
        /// <summary>Whether it covers only what it has in sight.</summary>
        public bool StoppedByWalls { get; set; }
        /// <summary>Whether it counts for a character only once seen, and where it was last seen.</summary>
        public bool Hidden { get; set; }
        /// <summary>The agent that it moves with. A cone turns with the agent's facing.</summary>
        public AgentId AttachedTo { get; set; }
        /// <summary>The host's own 64 bits, which saves keep.</summary>
        public ulong UserData { get; set; }

        internal unsafe bp_mesh_object_def Raw(Pins pins)
        {
            bp_mesh_object_def def;
            NativeObject.Ensure(bp_mesh_object_def_init(&def, (uint)sizeof(bp_mesh_object_def)));
            def.at = At.Raw();
            def.falloff = (uint)Falloff;
            def.stopped_by_walls = StoppedByWalls.Raw();
            def.hidden = Hidden.Raw();
            def.attached_to = AttachedTo.Bits;
            def.user_data = UserData;
            Finish(ref def, pins);
            return def;
        }

        // Converts the options that are written by hand.
        unsafe partial void Finish(ref bp_mesh_object_def def, Pins pins);
    }

    /// <summary>A character's tastes. Where an object covers a tile, the tile's price rises by <c>alpha * weight * beta * cover</c> for each layer that the object is in. An option that is left null keeps its default.</summary>
    public sealed partial class ProfileDef
    {
        /// <summary>How much influence counts against distance. Default 1.</summary>
        public float Alpha { get; set; } = 1.0f;

        internal unsafe bp_profile_def Raw(Pins pins)
        {
            bp_profile_def def;
            NativeObject.Ensure(bp_profile_def_init(&def, (uint)sizeof(bp_profile_def)));
            def.alpha = Alpha;
            Finish(ref def, pins);
            return def;
        }

        // Converts the options that are written by hand.
        unsafe partial void Finish(ref bp_profile_def def, Pins pins);
    }

    /// <summary>Finished polygons, as a baker gives them: convex, and in either winding. y is up. An option that is left null keeps its default.</summary>
    public sealed partial class MeshDef
    {
        /// <summary>The vertices. They may repeat.</summary>
        public Vector3[] Vertices { get; set; } = Array.Empty<Vector3>();
        /// <summary>Each polygon's corners in turn, as places in <c>Vertices</c>.</summary>
        public int[] Corners { get; set; } = Array.Empty<int>();
        /// <summary>How many corners each polygon has. Without it, all are triangles.</summary>
        public int[] Counts { get; set; } = Array.Empty<int>();
        /// <summary>What a unit of length costs on each polygon. Without it, all cost 1.</summary>
        public float[] Prices { get; set; } = Array.Empty<float>();
        /// <summary>Each polygon's kind, from 0 to 31, for classes. Without it, all are 0.</summary>
        public int[] Kinds { get; set; } = Array.Empty<int>();
        /// <summary>The widest crack between two polygons that is closed, seen from above. Without it, 1/256: less on a tiny mesh, and more far from the origin, where six digits are coarser than that.</summary>
        public float? Weld { get; set; }
        /// <summary>How much the heights of two polygons may differ where they are joined. Without it, a fifth of <c>Height</c>, or 0.4.</summary>
        public float? Climb { get; set; }
        /// <summary>The height of the character that it was baked for.</summary>
        public float? Height { get; set; }
        /// <summary>The radius of the character that it was baked for. It only sets the default snap distance.</summary>
        public float? Radius { get; set; }

        internal unsafe bp_mesh_def Raw(Pins pins)
        {
            bp_mesh_def def;
            NativeObject.Ensure(bp_mesh_def_init(&def, (uint)sizeof(bp_mesh_def)));
            def.vertices = (bp_point3*)pins.Add(Vertices);
            def.vertex_count = (uint)Vertices.Length;
            def.corners = (uint*)pins.Add(Corners);
            def.corner_count = (uint)Corners.Length;
            def.counts = (uint*)pins.Add(Counts);
            def.polygon_count = (uint)Counts.Length;
            def.prices = pins.Add(Prices);
            def.price_count = (uint)Prices.Length;
            def.kinds = (uint*)pins.Add(Kinds);
            def.kind_count = (uint)Kinds.Length;
            def.weld = Weld == null ? def.weld : Weld.Value.Unsigned(nameof(Weld));
            def.climb = Climb == null ? def.climb : Climb.Value.Unsigned(nameof(Climb));
            def.height = Height == null ? def.height : Height.Value.Unsigned(nameof(Height));
            def.radius = Radius == null ? def.radius : Radius.Value.Unsigned(nameof(Radius));
            Finish(ref def, pins);
            return def;
        }

        // Converts the options that are written by hand.
        unsafe partial void Finish(ref bp_mesh_def def, Pins pins);
    }

    /// <summary>The character that a level is baked for, in the level's own units. The defaults suit metres. An option that is left null keeps its default.</summary>
    public sealed partial class BakeDef
    {
        /// <summary>How far its middle keeps from walls and ledges. Default 0.6.</summary>
        public float? Radius { get; set; }
        /// <summary>The headroom that it needs. Default 2.</summary>
        public float? Height { get; set; }
        /// <summary>The highest step that it takes. It is rounded down to whole voxels. Default 0.9.</summary>
        public float? Climb { get; set; }
        /// <summary>It walks on faces that are less steep than this. In degrees. Default 45.</summary>
        public float? Slope { get; set; }
        /// <summary>The width of a voxel. Without it, half of the radius, or a smaller share of one that is large beside the height or the climb.</summary>
        public float? Cell { get; set; }
        /// <summary>The height of a voxel. Without it, a tenth of the height, or a quarter of a smaller climb.</summary>
        public float? CellHeight { get; set; }

        internal unsafe bp_bake_def Raw(Pins pins)
        {
            bp_bake_def def;
            NativeObject.Ensure(bp_bake_def_init(&def, (uint)sizeof(bp_bake_def)));
            def.radius = Radius == null ? def.radius : Radius.Value;
            def.height = Height == null ? def.height : Height.Value;
            def.climb = Climb == null ? def.climb : Climb.Value;
            def.slope = Slope == null ? def.slope : Slope.Value;
            def.cell = Cell == null ? def.cell : Cell.Value.Unsigned(nameof(Cell));
            def.cell_height = CellHeight == null ? def.cell_height : CellHeight.Value.Unsigned(nameof(CellHeight));
            Finish(ref def, pins);
            return def;
        }

        // Converts the options that are written by hand.
        unsafe partial void Finish(ref bp_bake_def def, Pins pins);
    }

    /// <summary>Gives the ground within a volume a price, a kind or both. An option that is left null keeps its default.</summary>
    public sealed partial class AreaDef
    {
        /// <summary>The space that it fills.</summary>
        public MeshVolume Volume { get; set; }
        /// <summary>What a unit of length costs there, from 1/16 to 1024.</summary>
        public float? Price { get; set; }
        /// <summary>The kind of its ground, from 0 to 31, for classes.</summary>
        public int? Kind { get; set; }

        internal unsafe bp_area_def Raw(Pins pins)
        {
            bp_area_def def;
            NativeObject.Ensure(bp_area_def_init(&def, (uint)sizeof(bp_area_def)));
            def.volume = Volume.Raw(pins);
            def.price = Price == null ? def.price : Price.Value.Unsigned(nameof(Price));
            def.kind = Kind == null ? def.kind : Kind.Value.Unsigned(nameof(Kind));
            Finish(ref def, pins);
            return def;
        }

        // Converts the options that are written by hand.
        unsafe partial void Finish(ref bp_area_def def, Pins pins);
    }

    /// <summary>A question about the way from one tile to another. An option that is left null keeps its default.</summary>
    [StructLayout(LayoutKind.Auto)]
    public partial struct Query
    {
        /// <summary>The start. A character can step off a wall or out of a shut door.</summary>
        public Tile From;
        /// <summary>The goal.</summary>
        public Tile To;
        /// <summary>How the character moves. Without it, it has size 1 and pays every tile's own price.</summary>
        public ClassId Class;
        /// <summary>Its tastes.</summary>
        public ProfileId Profile;
        /// <summary>Asks as this agent would, for a path preview. Its tile, beliefs, mode, class, profile, disposition and keys then take the place of those here.</summary>
        public AgentId Agent;
        /// <summary>Fast or exact. Default fast.</summary>
        public Mode Mode;
        /// <summary>Which tiles of the path are given. Default tiles.</summary>
        public PathForm Form;
        /// <summary>Any tile within this many steps of a goal will do, if the goal is in line of sight from there, as far as the character knows. A goal that is a wall need not be.</summary>
        public int Within;
        /// <summary>With no way to a goal, whether to go as near as there is one.</summary>
        public bool Partial;
        /// <summary>How it feels about gates that it knows nothing of. It has no effect under the truth. Default optimist.</summary>
        public Disposition Disposition;
        /// <summary>What the disposition adds for a gate. It steers the choice of path, and is not part of the reported cost. In tiles. Default 10.</summary>
        public float? Surcharge;
        /// <summary>Whether <c>Within</c> ignores walls and shut doors.</summary>
        public bool ThroughWalls;
        /// <summary>The start in the host's coordinates. It takes the place of <c>From</c>, and a body's path begins on that very point.</summary>
        public Vector2? FromPosition;
        /// <summary>The same for the goal <c>To</c>. A body's path ends on it, or as near as the body fits.</summary>
        public Vector2? ToPosition;

        readonly void CopyTo(ref bp_query_def def)
        {
            def.from = From.Raw();
            def.to = To.Raw();
            def.class_id = Class.Bits;
            def.profile = Profile.Bits;
            def.agent = Agent.Bits;
            def.mode = (uint)Mode;
            def.form = (uint)Form;
            def.within = Within.Unsigned(nameof(Within));
            def.partial = Partial.Raw();
            def.disposition = (uint)Disposition;
            def.surcharge = Surcharge == null ? def.surcharge : Surcharge.Value;
            def.through_walls = ThroughWalls.Raw();
            def.from_position = FromPosition == null ? def.from_position : FromPosition.Value.Raw();
            def.to_position = ToPosition == null ? def.to_position : ToPosition.Value.Raw();
        }
    }

    /// <summary>A question about the way from one point to another. An option that is left null keeps its default.</summary>
    [StructLayout(LayoutKind.Auto)]
    public partial struct MeshQuery
    {
        /// <summary>The start. A character can step out of a shut door.</summary>
        public Vector3 From;
        /// <summary>The goal.</summary>
        public Vector3 To;
        /// <summary>How the character moves. Without it, it pays the ground's own price.</summary>
        public ClassId Class;
        /// <summary>Its tastes.</summary>
        public ProfileId Profile;
        /// <summary>Asks as this agent would, for a path preview. Its position, beliefs, mode, class, profile, disposition and keys then take the place of those here.</summary>
        public AgentId Agent;
        /// <summary>Fast or exact. Default fast.</summary>
        public Mode Mode;
        /// <summary>Any point within this distance of a goal will do, if the goal is in line of sight from there, as far as the character knows.</summary>
        public float Within;
        /// <summary>With no way to a goal, whether to go as near as there is one.</summary>
        public bool Partial;
        /// <summary>How it feels about gates that it knows nothing of. It has no effect under the truth. Default optimist.</summary>
        public Disposition Disposition;
        /// <summary>What the disposition adds for a gate. It steers the choice of path, and is not part of the reported cost. In the mesh's units. Default 10.</summary>
        public float? Surcharge;
        /// <summary>Whether <c>Within</c> ignores walls and shut doors.</summary>
        public bool ThroughWalls;

        readonly void CopyTo(ref bp_mesh_query_def def)
        {
            def.from = From.Raw();
            def.to = To.Raw();
            def.class_id = Class.Bits;
            def.profile = Profile.Bits;
            def.agent = Agent.Bits;
            def.mode = (uint)Mode;
            def.within = Within;
            def.partial = Partial.Raw();
            def.disposition = (uint)Disposition;
            def.surcharge = Surcharge == null ? def.surcharge : Surcharge.Value;
            def.through_walls = ThroughWalls.Raw();
        }
    }

    /// <summary>Seven of the paper's eight parameters. The eighth, the size of gates, belongs to the whole experiment. The defaults are the paper's W4R1.</summary>
    public sealed partial class TestbedConfig
    {
        /// <summary>The number of requests. Default 500.</summary>
        public int Iterations { get => raw.iterations.Signed(); set => raw.iterations = value.Unsigned(nameof(Iterations)); }
        /// <summary>The share of gates that are closed, from 0 to 1. Default 0.2.</summary>
        public double InitialClosed { get => raw.initial_closed; set => raw.initial_closed = value; }
        /// <summary>The share of gates that a shuffle changes, from 0 to 1: half open, and half close. Default 0.1.</summary>
        public double ShuffleAmount { get => raw.shuffle_amount; set => raw.shuffle_amount = value; }
        /// <summary>The number of requests from one shuffle to the next. Default 1.</summary>
        public int ShuffleRate { get => raw.shuffle_rate.Signed(); set => raw.shuffle_rate = value.Unsigned(nameof(ShuffleRate)); }
        /// <summary>The most plans for one request, counting the first and those that a closed gate forces. Default 30.</summary>
        public int MaxRepaths { get => raw.max_repaths.Signed(); set => raw.max_repaths = value.Unsigned(nameof(MaxRepaths)); }
        /// <summary>How far the character perceives: 1 is its own region, and 2 adds those behind open gates. Default 1.</summary>
        public int UpdateRadius { get => raw.update_radius.Signed(); set => raw.update_radius = value.Unsigned(nameof(UpdateRadius)); }
        /// <summary>When a plan fails, beliefs older than this many shuffles are dropped. Default 4.</summary>
        public int BeliefWindow { get => raw.belief_window.Signed(); set => raw.belief_window = value.Unsigned(nameof(BeliefWindow)); }
        /// <summary>While plans still fail, the window narrows by one, down to this. Default 4.</summary>
        public int MinWindow { get => raw.min_window.Signed(); set => raw.min_window = value.Unsigned(nameof(MinWindow)); }
        /// <summary>Whether old beliefs are kept until a plan fails, not dropped before every plan. Default yes.</summary>
        public bool Cache { get => raw.cache != 0; set => raw.cache = value.Raw(); }
        /// <summary>Decides the gates' states and the targets. Default 150.</summary>
        public ulong Seed { get => raw.seed; set => raw.seed = value; }
    }

    /// <summary>The options of a new world. An option that is left null keeps its default.</summary>
    public sealed partial class WorldDef
    {
        /// <summary>The neighbours that a step can reach: 4 or 8. Default 8.</summary>
        public Moves Moves { get; set; } = (Moves)8;
        /// <summary>Where the top left corner of tile (0, 0) lies, in the host's coordinates.</summary>
        public Vector2 Origin { get; set; }
        /// <summary>A tile's width and height in the host's coordinates. A negative height suits a host whose y points up. Default (1, 1).</summary>
        public Vector2 CellSize { get; set; } = new(1.0f, 1.0f);
        /// <summary>How the map is divided into regions. Default sectors.</summary>
        public Partition Partition { get; set; }
        /// <summary>The most portals in one border. Default 11.</summary>
        public int? MaxGateSize { get; set; }
        /// <summary>Whether borders can be closed, as in the paper's experiment.</summary>
        public bool ClosableBorders { get; set; }
        /// <summary>How many threads the build, steps and batches may use. With 1 the library starts none. Default 1.</summary>
        public int Threads { get; set; } = 1;
        /// <summary>For the partition by betweenness: seeds its sample of paths.</summary>
        public ulong? Seed { get; set; }
        /// <summary>How many expansions agents may spend on planning in one tick, if there is a limit.</summary>
        public long? PlanBudget { get; set; }
        /// <summary>The most memory that personal tables may take. In bytes. Default 33554432.</summary>
        public long? CacheBytes { get; set; }

        internal unsafe bp_world_def Raw(Pins pins)
        {
            bp_world_def def;
            NativeObject.Ensure(bp_world_def_init(&def, (uint)sizeof(bp_world_def)));
            def.moves = (uint)Moves;
            def.origin = Origin.Raw();
            def.cell_size = CellSize.Raw();
            def.partition = (uint)Partition;
            def.max_gate_size = MaxGateSize == null ? def.max_gate_size : MaxGateSize.Value.Unsigned(nameof(MaxGateSize));
            def.closable_borders = ClosableBorders.Raw();
            def.threads = Threads.Unsigned(nameof(Threads));
            def.seed = Seed == null ? def.seed : Seed.Value;
            def.plan_budget = PlanBudget == null ? def.plan_budget : PlanBudget.Value.Unsigned(nameof(PlanBudget));
            def.cache_bytes = CacheBytes == null ? def.cache_bytes : CacheBytes.Value.Unsigned(nameof(CacheBytes));
            Finish(ref def, pins);
            return def;
        }

        // Converts the options that are written by hand.
        unsafe partial void Finish(ref bp_world_def def, Pins pins);
    }

    /// <summary>The options of a new world. An option that is left null keeps its default.</summary>
    public sealed partial class MeshWorldDef
    {
        /// <summary>How many threads the build, steps and batches may use. With 1 the library starts none. Default 1.</summary>
        public int Threads { get; set; } = 1;
        /// <summary>How many expansions agents may spend on planning in one tick, if there is a limit.</summary>
        public long? PlanBudget { get; set; }
        /// <summary>How far off the mesh a point may lie, and still stand for the nearest point on it. Without it, the distance follows from the mesh. In the mesh's units.</summary>
        public float? Snap { get; set; }

        internal unsafe bp_mesh_world_def Raw(Pins pins)
        {
            bp_mesh_world_def def;
            NativeObject.Ensure(bp_mesh_world_def_init(&def, (uint)sizeof(bp_mesh_world_def)));
            def.threads = Threads.Unsigned(nameof(Threads));
            def.plan_budget = PlanBudget == null ? def.plan_budget : PlanBudget.Value.Unsigned(nameof(PlanBudget));
            def.snap = Snap == null ? def.snap : Snap.Value.Unsigned(nameof(Snap));
            Finish(ref def, pins);
            return def;
        }

        // Converts the options that are written by hand.
        unsafe partial void Finish(ref bp_mesh_world_def def, Pins pins);
    }

    /// <summary>A way of moving, for <c>World.AddClass</c>. An option that is left null keeps its default.</summary>
    public sealed partial class ClassDef
    {
        /// <summary>The side of the square that the character covers, from 1 to 8. Its position is the square's top left tile, and it pays for the dearest tile under it. In tiles. Default 1.</summary>
        public int Size { get; set; } = 1;
        /// <summary>The radius of its characters' bodies, or 0 for none. A body walks at any angle, keeps that far from walls and shut doors, and if it is solid avoids others. A mesh that was not made from outlines is taken to have that margin from its walls.</summary>
        public float Body { get; set; }

        internal unsafe bp_class_def Raw(Pins pins)
        {
            bp_class_def def;
            NativeObject.Ensure(bp_class_def_init(&def, (uint)sizeof(bp_class_def)));
            def.size = Size.Unsigned(nameof(Size));
            def.body = Body;
            Finish(ref def, pins);
            return def;
        }

        // Converts the options that are written by hand.
        unsafe partial void Finish(ref bp_class_def def, Pins pins);
    }
    // </generated>
}
