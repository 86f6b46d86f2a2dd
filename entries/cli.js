#!/usr/bin/env node
import '@restitch/cli';
