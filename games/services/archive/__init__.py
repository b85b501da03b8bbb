"""History, exports, uploads and reviews."""
