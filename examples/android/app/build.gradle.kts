plugins {
    id("com.android.application")
}

android {
    namespace = "dev.hammeredge.example"
    compileSdk = 35
    defaultConfig {
        applicationId = "dev.hammeredge.example"
        minSdk = 24
        targetSdk = 34
        versionCode = 1
        versionName = "1.0"
        ndk { abiFilters += listOf("arm64-v8a", "x86_64") }
    }
    compileOptions {
        sourceCompatibility = JavaVersion.VERSION_1_8
        targetCompatibility = JavaVersion.VERSION_1_8
    }
    androidResources { noCompress += "data" }
}

dependencies {
    implementation(project(":hammer-edge"))
}
