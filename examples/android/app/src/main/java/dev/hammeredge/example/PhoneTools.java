package dev.hammeredge.example;

import android.app.Activity;
import android.content.Context;
import android.content.Intent;
import android.database.Cursor;
import android.hardware.camera2.CameraCharacteristics;
import android.hardware.camera2.CameraManager;
import android.media.AudioManager;
import android.provider.AlarmClock;
import android.provider.ContactsContract.CommonDataKinds.Phone;
import android.telephony.SmsManager;
import dev.hammeredge.HammerEdge;
import java.io.IOException;
import java.text.SimpleDateFormat;
import java.util.Calendar;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Scanner;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;

/** The handlers for assets/tools.json, which is also what the model is tuned on. */
final class PhoneTools {
    private final Activity activity;
    private final Map<String, String> numbers = new HashMap<>();

    PhoneTools(Activity activity) {
        this.activity = activity;
    }

    void addTo(HammerEdge hammer) throws IOException, JSONException {
        Map<String, HammerEdge.Handler> handlers = new HashMap<>();
        handlers.put("start_timer", this::startTimer);
        handlers.put("set_alarm", this::setAlarm);
        handlers.put("send_text", this::sendText);
        handlers.put("switch_torch", this::switchTorch);
        handlers.put("set_volume", this::setVolume);
        try (Scanner file = new Scanner(activity.getAssets().open("tools.json"), "UTF-8")) {
            JSONArray schemas = new JSONArray(file.useDelimiter("\\A").next());
            for (int index = 0; index < schemas.length(); index++) {
                JSONObject schema = schemas.getJSONObject(index);
                hammer.addTool(schema, handlers.get(schema.getString("name")));
            }
        }
    }

    /** Each contact, with a first name as its alias. If two share one, the assistant asks which is meant. */
    Map<String, List<String>> readContacts() {
        Map<String, List<String>> aliases = new TreeMap<>();
        String[] columns = {Phone.DISPLAY_NAME, Phone.NUMBER};
        // A later row replaces an earlier one, so a contact's primary number comes last.
        try (Cursor rows = activity.getContentResolver().query(Phone.CONTENT_URI, columns, null, null, Phone.IS_PRIMARY)) {
            while (rows != null && rows.moveToNext()) {
                String name = rows.isNull(0) ? "" : rows.getString(0).trim();
                if (!name.isEmpty()) {
                    numbers.put(name, rows.getString(1));
                    aliases.put(name, Collections.singletonList(name.split(" ")[0]));
                }
            }
        } catch (SecurityException withoutPermission) {
            aliases.clear();
        }
        return aliases;
    }

    private Object startTimer(JSONObject arguments) throws JSONException {
        toClock(new Intent(AlarmClock.ACTION_SET_TIMER).putExtra(AlarmClock.EXTRA_LENGTH, arguments.getInt("minutes") * 60));
        return null;
    }

    private Object setAlarm(JSONObject arguments) throws Exception {
        Calendar when = Calendar.getInstance();
        when.setTime(new SimpleDateFormat("yyyy-MM-dd'T'HH:mm", Locale.ROOT).parse(arguments.getString("when")));
        long wait = when.getTimeInMillis() - System.currentTimeMillis();
        if (wait <= 0 || wait > TimeUnit.DAYS.toMillis(1)) {
            // The clock app takes no date, so it would ring on the wrong day.
            return "I can only set an alarm for the next 24 hours.";
        }
        toClock(new Intent(AlarmClock.ACTION_SET_ALARM)
                .putExtra(AlarmClock.EXTRA_HOUR, when.get(Calendar.HOUR_OF_DAY))
                .putExtra(AlarmClock.EXTRA_MINUTES, when.get(Calendar.MINUTE)));
        return "Alarm set for " + new SimpleDateFormat("EEEE 'at' H:mm", Locale.ENGLISH).format(when.getTime()) + ".";
    }

    private Object sendText(JSONObject arguments) throws JSONException {
        SmsManager sms = SmsManager.getDefault();
        String number = numbers.get(arguments.getString("to"));
        sms.sendMultipartTextMessage(number, null, sms.divideMessage(arguments.getString("message")), null, null);
        return null;
    }

    private Object switchTorch(JSONObject arguments) throws Exception {
        CameraManager cameras = (CameraManager) activity.getSystemService(Context.CAMERA_SERVICE);
        for (String id : cameras.getCameraIdList()) {
            if (Boolean.TRUE.equals(cameras.getCameraCharacteristics(id).get(CameraCharacteristics.FLASH_INFO_AVAILABLE))) {
                cameras.setTorchMode(id, arguments.getString("state").equals("on"));
                return null;
            }
        }
        throw new IllegalStateException("This phone has no torch.");
    }

    private Object setVolume(JSONObject arguments) throws JSONException {
        AudioManager audio = (AudioManager) activity.getSystemService(Context.AUDIO_SERVICE);
        int level = Math.round(audio.getStreamMaxVolume(AudioManager.STREAM_MUSIC) * arguments.getInt("percent") / 100f);
        audio.setStreamVolume(AudioManager.STREAM_MUSIC, level, AudioManager.FLAG_SHOW_UI);
        return null;
    }

    private void toClock(Intent intent) {
        activity.startActivity(intent.putExtra(AlarmClock.EXTRA_SKIP_UI, true));
    }
}
