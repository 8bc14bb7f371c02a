"""The Mind, in real time beside simulated teammates."""
