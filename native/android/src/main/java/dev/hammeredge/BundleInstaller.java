package dev.hammeredge;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigInteger;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Iterator;
import org.json.JSONException;
import org.json.JSONObject;

/** Copies a bundle out of an app's assets, as its weights can be mapped only from a real file. */
final class BundleInstaller {
    interface Source {
        InputStream open(String name) throws IOException;
    }

    private static final String MANIFEST = "manifest.json";

    private BundleInstaller() {}

    /** Does nothing if this bundle is already there. An older one stays until the new one is whole and checked. */
    static synchronized void install(Source source, File target) throws IOException {
        String manifest = textOf(source.open(MANIFEST));
        File aside = new File(target + ".partial");
        try {
            JSONObject files = new JSONObject(manifest).getJSONObject("files");
            if (isInstalled(target, manifest, files)) {
                return;
            }
            delete(aside);
            if (!aside.mkdirs()) {
                throw new IOException("cannot make " + aside);
            }
            for (Iterator<String> names = files.keys(); names.hasNext(); ) {
                String name = names.next();
                BigInteger expected = new BigInteger(files.getJSONObject(name).getString("sha256"), 16);
                if (!new File(name).getName().equals(name) || !copy(source, name, aside).equals(expected)) {
                    throw new IOException(name + " is damaged");
                }
            }
            copy(source, MANIFEST, aside);
            delete(target);
            if (!aside.renameTo(target)) {
                throw new IOException("cannot rename " + aside);
            }
        } catch (JSONException | NoSuchAlgorithmException | NumberFormatException error) {
            throw new IOException(MANIFEST + " is damaged", error);
        } finally {
            delete(aside);
        }
    }

    private static boolean isInstalled(File target, String manifest, JSONObject files) throws IOException, JSONException {
        for (Iterator<String> names = files.keys(); names.hasNext(); ) {
            String name = names.next();
            if (new File(target, name).length() != files.getJSONObject(name).getLong("bytes")) {
                return false;
            }
        }
        File installed = new File(target, MANIFEST);
        return installed.isFile() && textOf(new FileInputStream(installed)).equals(manifest);
    }

    /** Returns the SHA-256 of what was written. */
    private static BigInteger copy(Source source, String name, File folder) throws IOException, NoSuchAlgorithmException {
        MessageDigest digest = MessageDigest.getInstance("SHA-256");
        try (FileOutputStream out = new FileOutputStream(new File(folder, name))) {
            drain(source.open(name), new DigestOutputStream(out, digest));
            out.getFD().sync();
        }
        return new BigInteger(1, digest.digest());
    }

    private static String textOf(InputStream stream) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        drain(stream, bytes);
        return bytes.toString("UTF-8");
    }

    private static void drain(InputStream stream, OutputStream out) throws IOException {
        try (InputStream in = stream) {
            byte[] buffer = new byte[1 << 20];
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                out.write(buffer, 0, count);
            }
        }
    }

    private static void delete(File folder) {
        File[] files = folder.listFiles();
        for (File file : files == null ? new File[0] : files) {
            file.delete();
        }
        folder.delete();
    }
}
