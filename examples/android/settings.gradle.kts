pluginManagement {
    repositories {
        google()
        mavenCentral()
        gradlePluginPortal()
    }
}

dependencyResolutionManagement {
    repositories {
        google()
        mavenCentral()
    }
}

rootProject.name = "hammer-edge-example"
include(":app", ":hammer-edge")
project(":hammer-edge").projectDir = file("../../native/android")
