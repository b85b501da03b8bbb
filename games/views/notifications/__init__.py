"""The pages and endpoints under /notifications/."""
