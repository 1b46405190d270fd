/** What CRDs, APIResourceSchemas and OpenAPI say about kinds. */
@NullMarked
package planescope.schema;

import org.jspecify.annotations.NullMarked;
