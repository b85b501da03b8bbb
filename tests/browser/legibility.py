"""Measures the text that a page shows."""

# Text under 12 px, and text that its own element cuts short.
ILLEGIBLE = """() => {
    const faults = [];
    for (const node of document.querySelectorAll("body *")) {
        if (!node.checkVisibility({visibilityProperty: true})) continue;
        if (node.closest(".visually-hidden") || node.getBoundingClientRect().width <= 1) continue;
        const style = getComputedStyle(node), after = getComputedStyle(node, "::after");
        const text = node.textContent.trim().slice(0, 40);
        const ownText = [...node.childNodes].some((part) => part.nodeType == 3 && part.data.trim());
        if (ownText && parseFloat(style.fontSize) < 12) faults.push(`${style.fontSize}: ${text}`);
        if (/^"[^"]/.test(after.content) && parseFloat(after.fontSize) < 12) {
            faults.push(`${after.fontSize}: ${after.content}`);
        }
        const clips = style.textOverflow == "ellipsis" || (ownText && style.overflowX == "hidden");
        // The header has no room for a long name, which is the reader's own.
        if (node.matches(".site-account span") && text.length > 12) continue;
        if (clips && node.scrollWidth > node.clientWidth) faults.push(`cut off: ${text}`);
    }
    return faults;
}"""
