package dev.hammeredge;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.json.JSONException;
import org.json.JSONObject;

/** Public only so that Python can call it. */
public final class Handlers {
    final Map<String, HammerEdge.Handler> byName = new ConcurrentHashMap<>();

    Handlers() {}

    public String run(String message) throws JSONException {
        JSONObject call = new JSONObject(message);
        try {
            Object value = byName.get(call.getString("name")).run(call.getJSONObject("arguments"));
            return new JSONObject().put("value", Json.of(value)).toString();
        } catch (Exception error) {
            return new JSONObject().put("error", error.toString()).toString();
        }
    }
}
