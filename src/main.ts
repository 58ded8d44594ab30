import { App } from './app/app';
import './ui/styles/index.css';

new App(document.getElementById('page') as HTMLElement, document.getElementById('stage') as HTMLElement).start();
