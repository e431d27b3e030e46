package dev.hammeredge;

import java.util.Collection;
import java.util.Map;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;

final class Json {
    private Json() {}

    /** Maps and collections at any depth. What JSON has no form for becomes its text. */
    static Object of(Object value) throws JSONException {
        if (value instanceof Map) {
            JSONObject record = new JSONObject();
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                record.put(String.valueOf(entry.getKey()), of(entry.getValue()));
            }
            return record;
        }
        if (value instanceof Collection) {
            JSONArray items = new JSONArray();
            for (Object item : (Collection<?>) value) {
                items.put(of(item));
            }
            return items;
        }
        if (value == null || value == JSONObject.NULL) {
            return JSONObject.NULL;
        }
        boolean isJson = value instanceof JSONObject || value instanceof JSONArray;
        return isJson || value instanceof Number || value instanceof Boolean ? value : value.toString();
    }
}
