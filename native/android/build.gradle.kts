// Chaquopy allows one Python module in an app, and this is it.
plugins {
    id("com.android.library")
    id("com.chaquo.python")
}

android {
    namespace = "dev.hammeredge"
    compileSdk = 35
    defaultConfig {
        minSdk = 24
        ndk { abiFilters += listOf("arm64-v8a", "x86_64") }
        consumerProguardFiles("consumer-rules.pro")
    }
    compileOptions {
        sourceCompatibility = JavaVersion.VERSION_1_8
        targetCompatibility = JavaVersion.VERSION_1_8
    }
}

chaquopy {
    defaultConfig {
        version = "3.12"
        pip {
            // Chaquopy's pip reads dependency markers as those of the build machine, so what is needed is listed.
            options("--no-deps")
            install("-r", "requirements.txt")
            install("../../")
        }
        extractPackages("hammer_edge")
    }
}

dependencies {
    implementation("com.microsoft.onnxruntime:onnxruntime-android:1.32.0")
}
