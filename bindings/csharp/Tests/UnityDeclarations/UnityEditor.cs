// As UnityEngine.cs, for the members that exist only in the editor.
using System;
using UnityEngine;

namespace UnityEditor
{
    public class InitializeOnLoadAttribute : Attribute { }

    public static class AssemblyReloadEvents
    {
        public delegate void AssemblyReloadCallback();
        public static event AssemblyReloadCallback beforeAssemblyReload { add { } remove { } }
    }

    public enum PlayModeStateChange { EnteredEditMode, ExitingEditMode, EnteredPlayMode, ExitingPlayMode }

    public sealed class EditorApplication
    {
        public static event Action<PlayModeStateChange> playModeStateChanged { add { } remove { } }
    }

    public sealed class Handles
    {
        public static Color color { get; set; }
        public static void Label(Vector3 position, string text) { }
        public static void DrawSolidArc(Vector3 center, Vector3 normal, Vector3 from, float angle, float radius) { }
    }

    public enum iOSSdkVersion { DeviceSDK, SimulatorSDK }

    public sealed class PlayerSettings { public class iOS { public static iOSSdkVersion sdkVersion { get; set; } } }

    public sealed class PluginImporter
    {
        public delegate bool IncludeInBuildDelegate(string path);
        public string assetPath => throw null;
        public static PluginImporter[] GetAllImporters() => throw null;
        public void SetIncludeInBuildDelegate(IncludeInBuildDelegate includeInBuildDelegate) { }
    }
}

namespace UnityEditor.Build.Reporting
{
    public sealed class BuildReport { }
}

namespace UnityEditor.Build
{
    public interface IPreprocessBuildWithReport
    {
        int callbackOrder { get; }
        void OnPreprocessBuild(Reporting.BuildReport report);
    }
}
