// Doors, obstacles, links and keys.
#nullable enable
using Beliefpath.Interop;
using static Beliefpath.Interop.Native;

namespace Beliefpath
{
    public sealed unsafe partial class World
    {
        /// <summary>Adds a door of the level. Everyone knows that it is there and what its rules are, but not whether it is open.</summary>
        public GateId AddDoor(DoorDef def)
        {
            using var pins = new Pins();
            bp_door_def raw = def.Raw(pins);
            ulong id;
            Check(bp_door_add(Handle, &raw, &id));
            return new(id);
        }

        /// <summary>Adds a door during play, such as a crate: see <see cref="DoorDef.Closed"/>. Only those who see it know of it.</summary>
        public GateId AddObstacle(DoorDef def)
        {
            using var pins = new Pins();
            bp_door_def raw = def.Raw(pins);
            ulong id;
            Check(bp_obstacle_add(Handle, &raw, &id));
            return new(id);
        }

        /// <summary>Adds a link. Everyone knows that it is there, but not whether it is open.</summary>
        public GateId AddLink(LinkDef def)
        {
            using var pins = new Pins();
            bp_link_def raw = def.Raw(pins);
            ulong id;
            Check(bp_link_add(Handle, &raw, &id));
            return new(id);
        }

        /// <summary>Removes a door, an obstacle or a link. A door or an obstacle is believed in until its place is seen.</summary>
        public void RemoveGate(GateId gate) => Check(bp_gate_remove(Handle, gate.Bits));

        /// <summary>Opens a gate. Only those who perceive it find out.</summary>
        public void Open(GateId gate) => Check(bp_gate_open(Handle, gate.Bits));

        /// <summary>Closes a gate. Only those who perceive it find out.</summary>
        public void Close(GateId gate) => Check(bp_gate_close(Handle, gate.Bits));

        /// <summary>Opens or closes a gate.</summary>
        public void SetGateState(GateId gate, GateState state) =>
            Check(state == GateState.Open ? bp_gate_open(Handle, gate.Bits) : bp_gate_close(Handle, gate.Bits));

        /// <summary>Sets a gate's user data.</summary>
        public void SetGateData(GateId gate, ulong userData) => Check(bp_gate_set_data(Handle, gate.Bits, userData));

        /// <summary>The truth about a gate.</summary>
        public GateInfo Gate(GateId gate)
        {
            GateInfo info;
            Check(bp_gate_get(Handle, gate.Bits, (bp_gate_info*)&info));
            return info;
        }

        /// <summary>A door's tiles, a link's two ends, or the two tiles of each of a border's portals in turn.</summary>
        public Results<Tile> GateTiles(GateId gate) =>
            Read<Tile>((tiles, capacity, count) => bp_gate_get_tiles(Handle, gate.Bits, (bp_tile*)tiles, capacity, count));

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

        /// <summary>Lays a key where everyone knows it to be. A character picks it up by entering the tile or planning on it, and it stays for others.</summary>
        public void PlaceKey(uint key, Tile at) => Check(bp_key_place(Handle, key, at.X, at.Y));

        /// <summary>Takes a key off every tile on which it lies. Those who hold it keep it.</summary>
        public void RemoveKey(uint key) => Check(bp_key_remove(Handle, key));

        /// <summary>The keys that lie somewhere.</summary>
        public Results<PlacedKey> Keys() =>
            Read<PlacedKey>((keys, capacity, count) => bp_world_get_keys(Handle, (bp_placed_key*)keys, capacity, count));
    }
}
