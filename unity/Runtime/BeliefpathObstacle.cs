#nullable enable
using Beliefpath.Hosting;
using UnityEngine;

namespace Beliefpath.Unity
{
    /// <summary>Something in the way, such as a crate. Only those who see it know that it has come, moved or gone.</summary>
    [AddComponentMenu("Beliefpath/Obstacle")]
    public sealed class BeliefpathObstacle : BeliefpathGate
    {
        [Tooltip("The box that it fills, before the transform's scale. A thin one on the line between tiles lies on their edges.")]
        public Vector3 size = Vector3.one;
        [Tooltip("Whether characters see past it.")]
        public bool transparent;

        DoorDef placed = null!;
        Tile checkedAt;

        private protected override void Join(BeliefpathWorld to, Stage stage)
        {
            checkedAt = HalfTile(stage);
            Place(stage, Footprint(stage, size));
        }

        // It is looked at anew when its centre has moved half a tile. Wholly off the map, it stays where it last was.
        void Update()
        {
            if (Joined is not Stage stage || HalfTile(stage) == checkedAt)
                return;
            checkedAt = HalfTile(stage);
            DoorDef now = Footprint(stage, size);
            if (!Slab.HasMoved(placed, now))
                return;
            Home.Remove(this);
            Leave(stage);
            Place(stage, now);
            Home.Add(this);
        }

        void Place(Stage stage, DoorDef def)
        {
            (def.State, def.Transparent) = (GateState.Closed, transparent);
            gate = stage.World.AddObstacle(placed = def);
        }

        Tile HalfTile(Stage stage) => GridSpace.TileOf(2 * stage.Space.ToMap(transform.position.ToNumerics()) + new System.Numerics.Vector2(0.5f));

        void OnDrawGizmosSelected() => StageGizmos.DrawBox(transform, size);
    }
}
