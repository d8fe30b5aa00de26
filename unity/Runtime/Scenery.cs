#nullable enable
using System.Collections.Generic;
using Beliefpath.Hosting;
using UnityEngine;

namespace Beliefpath.Unity
{
    /// <summary>Finds things in the loaded scenes, whether or not they have woken yet.</summary>
    static class Scenery
    {
        /// <summary>Those on active objects.</summary>
        public static T[] All<T>() where T : Object =>
#if UNITY_6000_4_OR_NEWER
            Object.FindObjectsByType<T>();
#elif UNITY_2022_3_OR_NEWER
            Object.FindObjectsByType<T>(FindObjectsSortMode.None);
#else
            Object.FindObjectsOfType<T>();
#endif

        /// <summary>As <c>isActiveAndEnabled</c> in a running game, but true before <c>OnEnable</c> too.</summary>
        public static bool IsLive(Behaviour script) => script != null && script.enabled && script.gameObject.activeInHierarchy && Application.isPlaying;

        /// <summary>Whether a collider is on one of the layers, and belongs to no part that speaks for it.</summary>
        public static bool MayBeWall(Component collider, LayerMask layers) =>
            (layers & 1 << collider.gameObject.layer) != 0
            && collider.GetComponentInParent<BeliefpathPart>() is not (BeliefpathGate or BeliefpathFence or BeliefpathKey or BeliefpathAgent);

        /// <summary>A box that turns and scales with a transform.</summary>
        public static Slab SlabOf(Transform transform, Vector3 size) => new(
            transform.position.ToNumerics(),
            transform.TransformVector(new Vector3(size.x, 0, 0)).ToNumerics(),
            transform.TransformVector(new Vector3(0, size.y, 0)).ToNumerics(),
            transform.TransformVector(new Vector3(0, 0, size.z)).ToNumerics());

        /// <summary>The solid colliders of the agents of one tile.</summary>
        public static IEnumerable<(System.Numerics.Vector3 Size, bool Round)> Bodies()
        {
            foreach (BeliefpathAgent agent in All<BeliefpathAgent>())
            {
                if (agent.moveClass != null && agent.moveClass.size > 1)
                    continue;
                foreach (Collider2D flat in agent.GetComponents<Collider2D>())
                {
                    if (flat.enabled && !flat.isTrigger)
                        yield return (flat.bounds.size.ToNumerics(), flat is CircleCollider2D or CapsuleCollider2D);
                }
                foreach (Collider solid in agent.GetComponents<Collider>())
                {
                    if (solid.enabled && !solid.isTrigger)
                        yield return (solid.bounds.size.ToNumerics(), solid is SphereCollider or CapsuleCollider or CharacterController);
                }
            }
        }

        /// <summary>Whether an object has a collider that stops others.</summary>
        public static bool IsSolid(Component part) =>
            (part.TryGetComponent(out Collider2D flat) && flat.enabled && !flat.isTrigger)
            || (part.TryGetComponent(out Collider solid) && solid.enabled && !solid.isTrigger);
    }
}
