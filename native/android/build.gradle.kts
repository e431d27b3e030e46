// Chaquopy allows one Python module in an app, and this is it.
plugins {
    id("com.android.library")
    id("com.chaquo.python")
}

// `make wheels` builds these.
fun wheel(tag: String) = file("../../dist").listFiles()?.singleOrNull { it.name.endsWith("-py3-none-$tag.whl") }
    ?: throw GradleException("hammer-edge's wheels are missing. Run `make wheels` in its repository.")

// Android loads a library by name from the app's own folder of them, so the kernels go there and not among the Python.
val kernels = layout.buildDirectory.dir("kernels")
val unpackKernels by tasks.registering(Sync::class) {
    from(zipTree(wheel("android_24_arm64_v8a")))
    include("**/*.so")
    eachFile { path = "arm64-v8a/$name" }
    includeEmptyDirs = false
    into(kernels)
}
tasks.named("preBuild") { dependsOn(unpackKernels) }

android {
    namespace = "dev.hammeredge"
    compileSdk = 35
    defaultConfig {
        minSdk = 24
        ndk { abiFilters += listOf("arm64-v8a", "x86_64") }
        consumerProguardFiles("consumer-rules.pro")
    }
    sourceSets["main"].jniLibs.srcDir(kernels.get().asFile)
    compileOptions {
        sourceCompatibility = JavaVersion.VERSION_1_8
        targetCompatibility = JavaVersion.VERSION_1_8
    }
}

chaquopy {
    defaultConfig {
        version = "3.13"
        pip {
            // Chaquopy's pip reads dependency markers as those of the build machine, so what is needed is listed.
            options("--no-deps")
            // The numpy in Chaquopy's main index does not load on phones with 16 KB pages. The one in this index does.
            options("--extra-index-url", "https://chaquo.com/pypi-upstream/")
            install("-r", "requirements.txt")
            install(wheel("any").path)
        }
        extractPackages("hammer_edge")
    }
}

dependencies {
    implementation("com.microsoft.onnxruntime:onnxruntime-android:1.32.0")
}
