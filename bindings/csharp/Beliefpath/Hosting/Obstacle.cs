#nullable enable
using System;
using System.Runtime.InteropServices;
using Beliefpath.Interop;
using static Beliefpath.Interop.Native;

namespace Beliefpath.Hosting
{
    /// <summary>An obstacle on a <see cref="Stage"/> that follows a box as it moves, turns and grows, and makes no garbage.</summary>
    public sealed unsafe class Obstacle
    {
        readonly Stage stage;
        readonly bool transparent;
        (Results<Tile> Tiles, Results<Edge> Edges) place = (new(4), new(4)), next = (new(4), new(4));
        Slab box;

        /// <summary>Adds a closed obstacle in the place of <paramref name="box"/>.</summary>
        public Obstacle(Stage stage, Slab box, bool transparent = false)
        {
            (this.stage, this.box, this.transparent) = (stage, box, transparent);
            box.Place(stage.Space, stage.Bounds, place.Tiles, place.Edges);
            Id = Add(GateState.Closed);
        }

        /// <summary>Its handle in the stage's world. It has a new one in each place, since characters go on believing in the last.</summary>
        public GateId Id { get; private set; }

        /// <summary>Moves it, open or closed as it is, if <paramref name="now"/> covers other tiles or edges. Wholly off the map, it stays where it last was.</summary>
        public void Follow(Slab now)
        {
            if (now.IsAt(box))
                return;
            (box = now).Place(stage.Space, stage.Bounds, next.Tiles, next.Edges);
            if (next.Tiles.Count + next.Edges.Count == 0 || (Same(next.Tiles, place.Tiles) && Same(next.Edges, place.Edges)))
                return;
            (place, next) = (next, place);
            GateId old = Id;
            Id = Add(stage.World.Gate(old).State);
            stage.World.RemoveGate(old);
        }

        static bool Same<T>(Results<T> one, Results<T> other) where T : unmanaged =>
            MemoryMarshal.AsBytes(one.Span).SequenceEqual(MemoryMarshal.AsBytes(other.Span));

        // A DoorDef would need new arrays for each place.
        GateId Add(GateState state)
        {
            bp_door_def def;
            GateId id;
            NativeObject.Ensure(bp_door_def_init(&def, (uint)sizeof(bp_door_def)));
            (def.state, def.transparent) = ((uint)state, transparent.Raw());
            (def.tile_count, def.between_count) = ((uint)place.Tiles.Count, (uint)place.Edges.Count);
            fixed (Tile* tiles = place.Tiles.Span)
            fixed (Edge* edges = place.Edges.Span)
            {
                def.tiles = (bp_tile*)tiles;
                def.between = (bp_edge*)edges;
                stage.World.Check(bp_obstacle_add(stage.World.Handle, &def, (ulong*)&id));
            }
            return id;
        }
    }
}
