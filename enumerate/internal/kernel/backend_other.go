package kernel

func vectorBackends() []*Backend { return nil }
