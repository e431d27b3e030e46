package dev.hammeredge;

import android.content.Context;
import android.os.Looper;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import org.json.JSONException;
import org.json.JSONObject;

/**
 * Turns requests into calls to an app's own handlers. Every method blocks and belongs on a worker thread, except
 * {@link #cancel}. Failures are {@link HammerEdgeException}s.
 */
public final class HammerEdge implements Closeable {
    public interface Handler {
        /** Runs on the thread that called {@code ask}. A string that it returns is what the assistant says. */
        Object run(JSONObject arguments) throws Exception;
    }

    private final Bridge bridge;
    private final Handlers handlers;
    private volatile boolean isClosed;

    HammerEdge(Bridge bridge, Handlers handlers, File bundle, File cache, Map<String, ?> model, Map<String, ?> assistant) {
        this.bridge = bridge;
        this.handlers = handlers;
        Map<String, Object> loading = new HashMap<>(model);
        loading.put("path", bundle);
        loading.put("cache_dir", cache);
        send("load", "model", loading, "assistant", assistant);
    }

    /** Loads the bundle in a folder of the app's assets, which is copied to its storage the first time. */
    public static HammerEdge fromAssets(Context context, String folder) {
        return load(context, install(context, folder), Collections.emptyMap(), Collections.emptyMap());
    }

    /** Copies a bundle from the assets unless it is already there, and returns its place. */
    public static File install(Context context, String folder) {
        refuseMainThread();
        File target = new File(context.getNoBackupFilesDir(), "hammer-edge/" + folder);
        try {
            BundleInstaller.install(name -> context.getAssets().open(folder + "/" + name), target);
        } catch (IOException error) {
            String cure = "Check the assets, and the free space.";
            throw new HammerEdgeException("The bundle '" + folder + "' cannot be copied: " + error + ". " + cure, error);
        }
        return target;
    }

    /** The maps hold keyword arguments for Python's {@code load} and {@code Assistant}, such as "provider". */
    public static HammerEdge load(Context context, File bundle, Map<String, ?> model, Map<String, ?> assistant) {
        refuseMainThread();
        // Once it is loaded, Python finds it by name, even where it is not unpacked from the APK.
        System.loadLibrary("onnxruntime");
        Handlers handlers = new Handlers();
        File cache = new File(context.getCacheDir(), "hammer-edge");
        return new HammerEdge(new ChaquopyBridge(context, handlers), handlers, bundle, cache, model, assistant);
    }

    /** The schema is a tool in OpenAI's or MCP's form, and may have "x-confirm" and "x-reply". */
    public void addTool(JSONObject schema, Handler handler) {
        send("add_tool", "schema", schema);
        JSONObject inner = schema.optJSONObject("function");
        handlers.byName.put((inner == null ? schema : inner).optString("name"), handler);
    }

    public void removeTool(String name) {
        send("remove_tool", "name", name);
        handlers.byName.remove(name);
    }

    /** Sets the choices of every parameter with this name. */
    public void setEnum(String parameter, Collection<String> values) {
        send("set_enum", "parameter", parameter, "values", values);
    }

    /** The same, with other spoken names for each value. */
    public void setEnum(String parameter, Map<String, ? extends Collection<String>> aliases) {
        send("set_enum", "parameter", parameter, "values", aliases);
    }

    /** Computes the tools' prefix now, so that the first request does not wait for it. */
    public void prepare() {
        send("prepare");
    }

    /** Chooses calls, and runs none. The context holds facts such as the room, and may be null. */
    public Answer decide(String text, Map<String, ?> context) {
        return new Answer(send("decide", "text", text, "context", context));
    }

    /** Takes a turn of the conversation: runs what is ready, and asks about the rest. */
    public Answer ask(String text, Map<String, ?> context) {
        return new Answer(send("ask", "text", text, "context", context));
    }

    /** Forgets the conversation. */
    public void reset() {
        send("reset");
    }

    /** Ends the request that is under way, with the reason "truncated". Safe on any thread. */
    public void cancel() {
        bridge.send("{\"do\": \"cancel\"}");
    }

    /** For onTrimMemory. The conversation is forgotten; the tools stay, and the next request loads the model again. */
    public void freeMemory() {
        send("free_memory");
    }

    @Override
    public void close() {
        if (!isClosed) {
            cancel();
            freeMemory();
            isClosed = true;
            handlers.byName.clear();
        }
    }

    private JSONObject send(String action, Object... keysAndValues) {
        if (isClosed) {
            throw new HammerEdgeException("This HammerEdge is closed. Load another.", null);
        }
        try {
            JSONObject message = new JSONObject().put("do", action);
            for (int index = 0; index < keysAndValues.length; index += 2) {
                message.put((String) keysAndValues[index], Json.of(keysAndValues[index + 1]));
            }
            JSONObject answer = new JSONObject(bridge.send(message.toString()));
            if (answer.has("error")) {
                throw new HammerEdgeException(answer.getString("error"), null);
            }
            return answer.optJSONObject("value");
        } catch (JSONException error) {
            throw new HammerEdgeException("A value cannot be passed as JSON. Use only finite numbers.", error);
        }
    }

    private static void refuseMainThread() {
        if (Looper.myLooper() == Looper.getMainLooper()) {
            throw new HammerEdgeException("Loading takes seconds. Call it from a worker thread.", null);
        }
    }
}
