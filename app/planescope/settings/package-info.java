/** What is remembered between runs. These records are the file's format; see docs/settings.md. */
@NullMarked
package planescope.settings;

import org.jspecify.annotations.NullMarked;
