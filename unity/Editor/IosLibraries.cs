#nullable enable
using UnityEditor;
using UnityEditor.Build;
using UnityEditor.Build.Reporting;

namespace Beliefpath.Unity
{
    /// <summary>Gives an iOS build the library for devices or those for the simulator, since Xcode refuses the other.</summary>
    sealed class IosLibraries : IPreprocessBuildWithReport
    {
        public int callbackOrder => 0;

        public void OnPreprocessBuild(BuildReport report)
        {
            bool simulates = PlayerSettings.iOS.sdkVersion == iOSSdkVersion.SimulatorSDK;
            foreach (PluginImporter plugin in PluginImporter.GetAllImporters())
            {
                if (plugin.assetPath.EndsWith("/ios-arm64/libbeliefpath.a"))
                    plugin.SetIncludeInBuildDelegate(_ => !simulates);
                else if (plugin.assetPath.Contains("/libbeliefpath-iossimulator-"))
                    plugin.SetIncludeInBuildDelegate(_ => simulates);
            }
        }
    }
}
