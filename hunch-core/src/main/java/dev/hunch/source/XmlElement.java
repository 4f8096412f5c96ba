package dev.hunch.source;

import dev.hunch.common.InputException;
import dev.hunch.text.Place;
import dev.hunch.text.Placed;
import dev.hunch.text.Source;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** An element of an XML file, without its text. Its place is its start tag. */
record XmlElement(String name, Map<String, String> attributes, List<XmlElement> children, Place place)
        implements Placed {
    /** It captures a tag's name, and passes over comments and literal text. */
    private static final Pattern START_TAG = Pattern.compile("(?s)<!--.*?-->|<!\\[CDATA\\[.*?]]>|<([^\\s/!?>]+)");

    /** Reads no document type and no external entity, so a file cannot make Hunch open another. */
    static XmlElement root(Source source) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        String text = source.text();
        var document = new XmlElement("", Map.of(), new ArrayList<>(), new Place(source, 0, 0));
        Deque<XmlElement> open = new ArrayDeque<>(List.of(document));
        Matcher tags = START_TAG.matcher(text);
        int skipped = (int) text.chars().takeWhile(Source::isSpace).count();
        try {
            XMLStreamReader reader = factory.createXMLStreamReader(new StringReader(text.substring(skipped)));
            while (reader.hasNext()) {
                reader.next();
                if (reader.isStartElement()) {
                    XmlElement element = of(reader, next(tags, source));
                    open.getFirst().children().add(element);
                    open.push(element);
                } else if (reader.isEndElement()) {
                    open.pop();
                }
            }
        } catch (XMLStreamException e) {
            int line = new Place(source, skipped, skipped).line()
                    + (e.getLocation() == null ? 0 : Math.max(0, e.getLocation().getLineNumber() - 1));
            throw new InputException(
                    source.name() + ":" + line + ": this is not well-formed XML: "
                            + String.valueOf(e.getMessage()).replaceFirst("(?s).*Message: ", ""),
                    e);
        }
        return document.children().get(0);
    }

    /** The parser's own offsets are not exact, so the tags are found again, in the same order. */
    private static Place next(Matcher tags, Source source) {
        while (tags.find()) {
            if (tags.group(1) != null) {
                return new Place(source, tags.start(), tags.end());
            }
        }
        return new Place(source, 0, 0);
    }

    private static XmlElement of(XMLStreamReader reader, Place place) {
        Map<String, String> attributes = new HashMap<>();
        for (int i = 0; i < reader.getAttributeCount(); i++) {
            attributes.put(
                    reader.getAttributeLocalName(i), reader.getAttributeValue(i).strip());
        }
        return new XmlElement(reader.getLocalName(), attributes, new ArrayList<>(), place);
    }

    String attribute(String key) {
        return Optional.ofNullable(attributes.get(key))
                .orElseThrow(() -> error("<" + name + "> has no attribute '" + key + "'", "Add it."));
    }

    /** The elements at the end of a path of names. */
    List<XmlElement> all(String... path) {
        List<XmlElement> found = List.of(this);
        for (String step : path) {
            found = found.stream()
                    .flatMap(element -> element.children.stream())
                    .filter(child -> child.name.equals(step))
                    .toList();
        }
        return found;
    }
}
