package dev.hunch.data;

import com.carrotsearch.hppc.BitMixer;
import dev.hunch.logic.Constants;
import dev.hunch.text.Spelling;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** A list of texts, kept end to end in UTF-8 with no object for each. */
public final class Texts {
    private static final int PAGE_BITS = 12;
    private static final int LAST_IN_PAGE = (1 << PAGE_BITS) - 1;

    /** Each has the same number of texts. The last has room to spare, which it hands on when it is full. */
    private byte[][] pages = {new byte[64]};

    /** Within each text's page. */
    private final Ints ends = new Ints();

    public void add(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        add(bytes, 0, bytes.length);
    }

    /** Adds the characters if each {@linkplain Constants#inAsciiName may be in an ASCII name}, and says whether it did. */
    public boolean addIfName(char[] characters, int from, int to) {
        byte[] page = room(to - from);
        int end = start(size());
        for (int i = from; i < to; i++) {
            if (!Constants.inAsciiName(characters[i])) {
                return false;
            }
            page[end++] = (byte) characters[i];
        }
        close(end);
        return true;
    }

    public void addAll(Texts others) {
        for (int index = 0; index < others.size(); index++) {
            add(others, index);
        }
    }

    void add(Texts other, int index) {
        add(other.page(index), other.start(index), other.length(index));
    }

    void add(byte[] bytes, int from, int length) {
        int start = start(size());
        System.arraycopy(bytes, from, room(length), start, length);
        close(start + length);
    }

    /** The page of the next text, with room for it. */
    private byte[] room(int length) {
        int last = size() >> PAGE_BITS;
        int end = Math.addExact(start(size()), length);
        if (end > pages[last].length) {
            pages[last] = Arrays.copyOf(pages[last], Math.max(end, 2 * pages[last].length));
        }
        return pages[last];
    }

    private void close(int end) {
        ends.add(end);
        if ((size() & LAST_IN_PAGE) == 0) {
            int next = size() >> PAGE_BITS;
            pages = next < pages.length ? pages : Arrays.copyOf(pages, 2 * next);
            pages[next] = pages[next - 1];
            pages[next - 1] = Arrays.copyOf(pages[next], end);
        }
    }

    public int size() {
        return ends.size();
    }

    public String get(int index) {
        return new String(page(index), start(index), length(index), StandardCharsets.UTF_8);
    }

    /** In bytes. */
    public int length(int index) {
        return ends.get(index) - start(index);
    }

    /** Reading it brings the text into the cache. */
    int firstByte(int index) {
        return length(index) == 0 ? 0 : page(index)[start(index)];
    }

    public boolean equal(int index, Texts other, int otherIndex) {
        return Arrays.equals(
                page(index),
                start(index),
                ends.get(index),
                other.page(otherIndex),
                other.start(otherIndex),
                other.ends.get(otherIndex));
    }

    int hash(int index) {
        byte[] page = page(index);
        int hash = 1;
        for (int i = start(index), end = ends.get(index); i < end; i++) {
            hash = hash * 0x9E3779B9 + page[i];
        }
        return BitMixer.mix32(hash);
    }

    /** The hash code of the {@linkplain Spelling#fold folded} text less its leading zeros, which is made only if it is not ASCII. */
    int foldedHash(int index) {
        byte[] page = page(index);
        int hash = 0;
        for (int i = start(index), end = ends.get(index); i < end; i++) {
            if (page[i] < 0) {
                return Spelling.fold(get(index)).replaceFirst("^0+", "").hashCode();
            } else if (page[i] != '"' && (hash != 0 || page[i] != '0')) {
                hash = 31 * hash + (page[i] >= 'A' && page[i] <= 'Z' ? page[i] - 'A' + 'a' : page[i]);
            }
        }
        return hash;
    }

    /** Orders two texts as {@link String#compareTo} does, with which their bytes agree unless both differ outside ASCII. */
    int compare(int one, int other) {
        byte[] onePage = page(one);
        byte[] otherPage = page(other);
        int common = Math.min(length(one), length(other));
        for (int i = start(one), j = start(other), end = i + common; i < end; i++, j++) {
            if (onePage[i] != otherPage[j]) {
                return (onePage[i] & otherPage[j]) < 0
                        ? get(one).compareTo(get(other))
                        : Byte.compareUnsigned(onePage[i], otherPage[j]);
            }
        }
        return length(one) - length(other);
    }

    private byte[] page(int index) {
        return pages[index >> PAGE_BITS];
    }

    private int start(int index) {
        return (index & LAST_IN_PAGE) == 0 ? 0 : ends.get(index - 1);
    }
}
