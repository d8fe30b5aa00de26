#nullable enable
using System;
using Beliefpath.Hosting;
using UnityEngine;

namespace Beliefpath.Unity
{
    /// <summary>A door of the level. Everyone knows that it is there, but not whether it is open.</summary>
    [AddComponentMenu("Beliefpath/Door")]
    public sealed class BeliefpathDoor : BeliefpathGate
    {
        [Tooltip("The box that it fills, before the transform's scale. A thin one on the line between tiles lies on their edges.")]
        public Vector3 size = Vector3.one;
        public bool startsOpen = true;
        [Tooltip("Those who have not seen it take it to be closed.")]
        public bool secret;
        [Tooltip("Whether characters open it by stepping in.")]
        public bool opensForAnyone;
        [Tooltip("If it is not 0, only the holders of this key open it."), Min(0)]
        public int key;
        [Tooltip("If there are any, it opens only from these places.")]
        public Transform[] opensFrom = Array.Empty<Transform>();
        [Tooltip("What opening it costs, in tiles."), Min(0)]
        public float openCost;
        public bool closesBehind;
        [Tooltip("Whether characters see through it while it is closed.")]
        public bool transparent;

        Fence[] doorway = Array.Empty<Fence>();

        private protected override void Join(BeliefpathWorld to, Stage stage)
        {
            Transform[] places = Array.FindAll(opensFrom, place => place != null);
            DoorDef def = Scenery.SlabOf(transform, size).Door(stage.Space, stage.Bounds);
            def.State = StateOf(startsOpen);
            def.Assumed = StateOf(!secret);
            def.OpenCost = opensForAnyone || key != 0 || places.Length > 0 ? openCost : null;
            def.Key = key != 0 ? (uint)key : null;
            def.OpensFrom = Array.ConvertAll(places, place => to.TileAt(place.position));
            def.ClosesBehind = closesBehind;
            def.Transparent = transparent;
            gate = stage.World.AddDoor(def);
            stage.Fences.Replace(default, doorway = Fences.Doorway(def.Between));
        }

        private protected override void Leave(Stage stage)
        {
            base.Leave(stage);
            stage.Fences.Replace(doorway, default);
        }

        void OnDrawGizmosSelected() => StageGizmos.DrawBox(transform, size);
    }
}
